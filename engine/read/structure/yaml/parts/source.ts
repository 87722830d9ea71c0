import type { Json, Limits } from '../../../../model/index.ts';
import { NodeCount } from '../../node-count.ts';
import type { Place } from '../../places.ts';
import { MAX_DEPTH, tooDeep, tooManyNodes } from '../../segment.ts';
import { type Aliases, build, type Built, Refusal, unlessRefused } from '../general.ts';
import { regularAsJson } from '../regular.ts';

/** Lines, items and escapes in a part that could not be divided. Each costs the general parser some 400 bytes. */
const MAX_UNDIVIDED = 500_000;
/** An anchor keeps the line of each node below it, which takes more room than the node. */
const ANCHORED_NODE = 4;

/** A value, and the offset at which what follows it starts. */
export interface Read {
  built: Built;
  end: number;
}

function isTooIntricate(part: string): boolean {
  if (part.length <= MAX_UNDIVIDED) return false;
  const sign = /[\n,\\'[{]/g;
  for (let count = 0; count <= MAX_UNDIVIDED; count++) if (!sign.test(part)) return false;
  return true;
}

/** The text of a long document. It parses the parts that are cut from it, in their order, and holds them to the limits. */
export class Source {
  readonly #count = new NodeCount();
  readonly #anchors = new Map<string, Built | null>();
  #aliasNodes = 0;
  #line: number;
  #lineStart = 0;
  #lineEnd: number;
  #last: { again: () => Built; place: Place | undefined } | undefined;

  constructor(
    readonly text: string,
    private readonly firstLine: number,
    private readonly limits: Limits,
    readonly partLength: number,
  ) {
    this.#line = firstLine;
    this.#lineEnd = text.indexOf('\n');
  }

  /** Quick near the offset that was last asked for. */
  lineAt(offset: number): number {
    for (; offset < this.#lineStart; this.#line--) {
      this.#lineEnd = this.#lineStart - 1;
      this.#lineStart = this.text.slice(0, this.#lineEnd).lastIndexOf('\n') + 1;
    }
    for (; this.#lineEnd >= 0 && this.#lineEnd < offset; this.#line++) {
      this.#lineStart = this.#lineEnd + 1;
      this.#lineEnd = this.text.indexOf('\n', this.#lineStart);
    }
    return this.#line;
  }

  /** What a sticky pattern matches at this offset. */
  match(pattern: RegExp, offset: number): string | undefined {
    pattern.lastIndex = offset;
    return pattern.exec(this.text)?.[0];
  }

  refuse(reason: string, offset: number): never {
    throw new Refusal({ code: 'unparsed', reason, line: this.lineAt(Math.min(offset, this.text.length - 1)) });
  }

  checkDepth(depth: number): void {
    if (depth > MAX_DEPTH) throw new Refusal(tooDeep(this.#line).problem);
  }

  anchor(name: string, built: Built | null): void {
    this.#anchors.set(name, built);
  }

  /** `part` gives the text from `offset` on, made to stand alone. Its lines are worked out again if one is asked for. */
  parse(part: () => string, offset: number): Built {
    const [text, line, limits] = [part(), this.lineAt(offset), this.limits];
    if (isTooIntricate(text)) {
      const reason = `one entry of an unusual form has more than ${MAX_UNDIVIDED} lines or items`;
      throw new Refusal({ code: 'limit', reason, line });
    }
    const used = new Map<string, Built | null>();
    const json = text.length > MAX_UNDIVIDED ? undefined : regularAsJson(text);
    const general = json === undefined ? this.#build(text, line, used) : undefined;
    const before = this.#count.nodes;
    const depth = this.#count.add(json ?? JSON.stringify(general?.value));
    if (this.#count.nodes > limits.documentNodes) throw new Refusal(tooManyNodes(this.firstLine, limits).problem);
    const again = (): Built => build(`\n${part()}`, line - 1, limits, { anchors: new Map(used), nodes: 0 });
    return {
      value: json === undefined ? (general?.value ?? null) : (JSON.parse(json) as Json),
      place: { line, children: { get: (key) => this.#placeFrom(again)?.children?.get(key) } },
      nodes: general?.nodes ?? this.#count.nodes - before,
      depth,
      inherited: general?.inherited,
    };
  }

  /** Undefined if only the kernel takes the part, as one with a control character. */
  #placeFrom(again: () => Built): Place | undefined {
    if (this.#last?.again !== again) {
      const built = unlessRefused(again);
      this.#last = { again, place: 'place' in built ? built.place : undefined };
    }
    return this.#last.place;
  }

  /** Notes in `used` the anchors of earlier parts that it refers to, as a later part may give their names to others. */
  #build(text: string, line: number, used: Map<string, Built | null>): Built {
    const own = new Set<string>();
    const anchors: Aliases['anchors'] = {
      get: (name) => {
        const target = this.#anchors.get(name);
        if (target && !own.has(name)) used.set(name, target);
        return target;
      },
      set: (name, built) => {
        own.add(name);
        this.#count.nodes += ANCHORED_NODE * (built?.nodes ?? 0);
        this.#anchors.set(name, built);
      },
    };
    const aliases = { anchors, nodes: this.#aliasNodes };
    // js-yaml does not count the indent of the first line.
    const built = build(`\n${text}`, line - 1, this.limits, aliases);
    this.#aliasNodes = aliases.nodes;
    return built;
  }
}
