import { type Limits, type Notice, textAt } from '../../model/index.ts';
import type { FormatReader, ParsedDocument, ReadContext, ReadResource, ResourceSection } from '../reader.ts';
import { parseNested } from './nested.ts';
import type { Problem } from './segment.ts';

const found = import.meta.glob<FormatReader>('../formats/*.ts', { eager: true, import: 'default' });

/** By file name. */
export const FORMATS: Record<string, FormatReader> = Object.fromEntries(
  Object.entries(found).map(([path, reader]) => [path.replaceAll(/^.*\/|\.ts$/g, ''), reader]),
);

const rank = (reader: FormatReader): number => Number(reader.type === 'document' && reader.fallback === true);
const inOrder = (formats: Record<string, FormatReader>): [string, FormatReader][] =>
  Object.entries(formats).sort(([, a], [, b]) => rank(a) - rank(b));
/** Sorted once, as a bundle may have very many small files. */
const BUILT_IN_ORDER = inOrder(FORMATS);

const MAX_NOTICES_OF_A_KIND = 5;

/** Puts one file's content to the format readers, and gathers the notices that arise. */
export class Readers {
  private readonly notices: Notice[] = [];
  private readonly counts = new Map<string, number>();
  private readonly formats: [string, FormatReader][];
  /** How each reader would go on from the line after the last text. */
  private open = { line: 0, readers: new Map<string, ResourceSection['readOn']>() };

  constructor(
    private readonly path: string,
    private readonly limits: Limits,
    formats = FORMATS,
  ) {
    this.formats = formats === FORMATS ? BUILT_IN_ORDER : inOrder(formats);
  }

  readDocument(document: ParsedDocument, command: string | null): ReadResource[] | null {
    const context = this.context(command);
    // Most documents are objects that an API server has printed, which no special reader wants.
    const isServed = textAt(document.value, 'metadata.resourceVersion') && textAt(document.value, 'metadata.uid');
    for (const [name, reader] of this.formats) {
      if (reader.type !== 'document' || (isServed && !reader.fallback)) continue;
      const resources = this.guarded(name, document.line, () => reader.read(document, context));
      if (resources) return resources;
    }
    return null;
  }

  /** In file order. Where two readers claim a line, the stretch that starts first keeps it. */
  readText(lines: readonly string[], firstLine: number, command: string | null): ResourceSection[] {
    const context = this.context(command);
    const resumed = firstLine === this.open.line ? this.open.readers : undefined;
    this.open = { line: firstLine + lines.length, readers: new Map() };
    const claims = this.formats.flatMap(([name, reader]) => {
      if (reader.type !== 'text') return [];
      const read = (): ResourceSection[] =>
        resumed?.get(name)?.(lines, firstLine, context) ?? reader.read(lines, firstLine, context);
      const sections = this.guarded(name, firstLine, read) ?? [];
      this.open.readers.set(name, sections.at(-1)?.readOn);
      return sections;
    });
    let covered = firstLine - 1;
    return claims
      .sort((a, b) => a.line - b.line || b.endLine - a.endLine)
      .filter(({ line, endLine }) => {
        if (line <= covered) return false;
        covered = endLine;
        return true;
      });
  }

  report(what: string, { code, reason, line }: Problem): void {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > MAX_NOTICES_OF_A_KIND + 1) return;
    const text =
      count > MAX_NOTICES_OF_A_KIND
        ? `More of this file, from line ${line} on, was scanned as text for similar reasons.`
        : `${what} was scanned as text: ${reason} (line ${line}).`;
    this.notices.push({ code, file: this.path, text });
  }

  takeNotices(): Notice[] {
    return this.notices.splice(0);
  }

  private context(command: string | null): ReadContext {
    const openNested = (text: string, line: number, expected?: string): ParsedDocument[] =>
      parseNested(text, this.limits).flatMap((parsed) => {
        if ('value' in parsed) return [{ value: parsed.value, line, endLine: line, lineOf: () => line }];
        if (expected !== undefined || parsed.problem.code === 'limit') {
          this.report(expected ?? 'A document inside a string', { ...parsed.problem, line });
        }
        return [];
      });
    return { path: this.path, command, openNested };
  }

  private guarded<Result>(name: string, line: number, read: () => Result): Result | null {
    try {
      return read();
    } catch (error) {
      const reason = `the ${name} reader failed with "${error instanceof Error ? error.message : String(error)}"`;
      this.report('Part of this file', { code: 'unparsed', reason, line });
      return null;
    }
  }
}
