import type { BundleContent, BundleFile, BundleSettings } from '../model/index.ts';
import type { TextFile } from '../read/reader.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { type Layout, matchable, type PathParts, type Statement } from './layout.ts';
import { LAYOUTS } from './layouts.ts';

export interface SurveyedContent extends BundleContent {
  settings?: BundleSettings;
  textFile(path: string): TextFile & { blocks(): Iterable<TextBlock> };
}

/** An order that does not depend on how the files came. */
export const byPath = (a: Pick<BundleFile, 'path'>, b: Pick<BundleFile, 'path'>): number =>
  a.path < b.path ? -1 : Number(a.path > b.path);

const STATED_LINES = 60;

/** A path that fits a pattern. */
interface Fit {
  file: BundleFile;
  /** The file's path up to the end of what fitted. */
  prefix: string;
  parts: PathParts;
}

/** A bundle's file names, searched all at once: one pass over one string is far quicker than a test of each. */
export class Paths {
  readonly layouts: Layout[];
  readonly #content: BundleContent;
  readonly #files: readonly BundleFile[];
  readonly #byPath: Map<string, BundleFile>;
  readonly #listing: string;

  constructor(content: BundleContent) {
    this.#content = content;
    this.#files = content.files();
    this.#byPath = new Map(this.#files.map((file) => [file.path, file]));
    this.#listing = `${this.#files.map(({ path }) => matchable(path).replaceAll('\n', ' ')).join('\n')}\n`;
    const has = (mark: RegExp): boolean => this.has(mark);
    const marked = LAYOUTS.filter(({ marks, unless }) => (marks?.some(has) ?? true) && !unless?.some(has));
    const hasCollector = marked.some(({ name, yields }) => name !== null && !yields);
    this.layouts = marked.filter(({ yields }) => !yields || !hasCollector);
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.#listing);
  }

  file(path: string): BundleFile | undefined {
    return this.#byPath.get(path);
  }

  *fitting(pattern: RegExp): Generator<Fit> {
    const search = new RegExp(pattern, 'gm');
    let index = 0;
    let start = 0;
    let end = this.#listing.indexOf('\n');
    for (let match = search.exec(this.#listing); match !== null; match = search.exec(this.#listing)) {
      for (; end < match.index; index++) {
        start = end + 1;
        end = this.#listing.indexOf('\n', start);
      }
      const file = this.#files[index];
      if (file) yield { file, prefix: this.#listing.slice(start + 1, search.lastIndex), parts: { ...match.groups } };
      search.lastIndex = end + 1;
    }
  }

  /** What each file of a statement says. */
  stated({ file: pattern, text }: Statement): string[] {
    return [...this.fitting(pattern)].flatMap(
      ({ file }) => text.exec(this.head(file.path, STATED_LINES).join('\n'))?.[1] ?? [],
    );
  }

  head(path: string, count: number): string[] {
    return this.file(path)?.binary === false ? this.#content.lines(path, 1, count) : [];
  }

  tail(path: string, count: number): string[] {
    const file = this.file(path);
    return file?.binary === false ? this.#content.lines(path, Math.max(1, file.lines - count + 1), file.lines) : [];
  }
}
