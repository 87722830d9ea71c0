import { type Event, EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from 'js-yaml';
import { isObject, type Json, type JsonObject, type Limits } from '../../../model/index.ts';
import { lineIn, type Place, setKey } from '../places.ts';
import { MAX_DEPTH, type Parsed, type Problem, tooDeep } from '../segment.ts';
import { plainValue } from './scalar.ts';

export interface Built {
  value: Json;
  place: Place;
  /** With aliases expanded. */
  nodes: number;
  depth: number;
  /** The keys that a mapping has only from `<<`. */
  inherited?: Set<string>;
}

/** What the parts of one document share. */
export interface Aliases {
  /** Null while the anchored node is still open. */
  anchors: { get(name: string): Built | null | undefined; set(name: string, built: Built | null): unknown };
  nodes: number;
}

/** A long string costs as much to copy as many small nodes. */
export const CHARACTERS_PER_NODE = 64;

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.reason);
  }
}

/** Builds values from js-yaml's events, as its own loader refuses duplicate keys and unknown tags, and accepts bombs. */
class Builder {
  private next = 1;
  private lineEnd: number;

  constructor(
    private readonly text: string,
    private readonly events: Event[],
    private line: number,
    private readonly limits: Limits,
    private readonly aliases: Aliases,
  ) {
    this.lineEnd = text.indexOf('\n');
  }

  node(): Built {
    const event = this.events[this.next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return this.leaf(null);
    const anchor = event.anchorStart < 0 ? null : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      this.moveTo(event.anchorStart);
      return this.alias(anchor ?? '');
    }
    if (anchor !== null) this.aliases.anchors.set(anchor, null);
    let built: Built;
    if (event.type === EVENT_ID.SCALAR) {
      // A block scalar starts at its header, on the line before its text.
      this.moveTo(event.valueStart - Number(event.style >= SCALAR_STYLE.LITERAL_BLOCK));
      const text = getScalarValue(this.text, event);
      const plain = event.style === SCALAR_STYLE.PLAIN && this.text.slice(event.tagStart, event.tagEnd) !== '!!str';
      built = this.leaf(plain ? plainValue(text) : text);
    } else {
      this.moveTo(event.start);
      built = event.type === EVENT_ID.SEQUENCE ? this.sequence() : this.mapping();
    }
    if (built.depth > MAX_DEPTH) throw new Refusal(tooDeep(this.line).problem);
    if (anchor !== null) this.aliases.anchors.set(anchor, built);
    return built;
  }

  private moveTo(offset: number): void {
    while (this.lineEnd >= 0 && this.lineEnd < offset) {
      this.line++;
      this.lineEnd = this.text.indexOf('\n', this.lineEnd + 1);
    }
  }

  private leaf(value: Json): Built {
    const nodes = 1 + (typeof value === 'string' ? Math.floor(value.length / CHARACTERS_PER_NODE) : 0);
    return { value, place: { line: this.line }, nodes, depth: 0 };
  }

  private alias(name: string): Built {
    const target = this.aliases.anchors.get(name);
    // Redactors write ***HIDDEN*** or ****, which YAML takes for an alias.
    if (target === undefined) return this.leaf(`*${name}`);
    this.aliases.nodes += target?.nodes ?? Infinity;
    if (target && this.aliases.nodes <= this.limits.aliasNodes)
      return { ...target, place: { ...target.place, line: this.line } };
    const what = target ? 'its aliases expand' : 'an alias contains itself, and so expands';
    const reason = `${what} beyond the aliasNodes limit of ${this.limits.aliasNodes}`;
    throw new Refusal({ code: 'limit', reason, line: this.line });
  }

  private closes(): boolean {
    if (this.next < this.events.length && this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private child(parent: Built): Built {
    const child = this.node();
    parent.nodes += child.nodes;
    parent.depth = Math.max(parent.depth, child.depth + 1);
    return child;
  }

  private sequence(): Built {
    const value: Json[] = [];
    const children = new Map<string | number, Place>();
    const built = { value, place: { line: this.line, children }, nodes: 1, depth: 1 };
    while (!this.closes()) {
      const item = this.child(built);
      children.set(value.push(item.value) - 1, item.place);
    }
    return built;
  }

  private mapping(): Built {
    const value: JsonObject = {};
    const children = new Map<string | number, Place>();
    const built: Built = { value, place: { line: this.line, children }, nodes: 1, depth: 1 };
    while (!this.closes()) {
      const keyEvent = this.events[this.next];
      const key = this.child(built);
      const name = keyEvent?.type === EVENT_ID.SCALAR ? getScalarValue(this.text, keyEvent) : JSON.stringify(key.value);
      const item = this.child(built);
      const merged = name === '<<' ? [item.value].flat() : [];
      if (merged.length > 0 && merged.every(isObject)) {
        for (const [inherited, inner = null] of merged.flatMap((source) => Object.entries(source))) {
          if (Object.hasOwn(value, inherited)) continue;
          setKey(value, inherited, inner);
          (built.inherited ??= new Set()).add(inherited);
          children.set(inherited, item.place.children?.get(inherited) ?? { line: key.place.line });
        }
      } else {
        setKey(value, name, item.value);
        built.inherited?.delete(name);
        children.set(name, { ...item.place, line: key.place.line });
      }
    }
    return built;
  }
}

/** Throws a `Refusal`. Of two equal keys the later wins, and tags are ignored. */
export function build(text: string, firstLine: number, limits: Limits, aliases: Aliases): Built {
  try {
    return new Builder(text, parseEvents(text, { maxDepth: MAX_DEPTH + 2 }), firstLine, limits, aliases).node();
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = firstLine + (error.mark?.line ?? 0) - Number(error.mark?.position === text.length);
    const { reason } = error;
    throw new Refusal(reason.includes('maxDepth') ? tooDeep(line).problem : { code: 'unparsed', reason, line });
  }
}

export function unlessRefused(read: () => Built): Built | { problem: Problem } {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

export function parsedFrom(read: () => Built): Parsed {
  const built = unlessRefused(read);
  return 'problem' in built ? built : { value: built.value, lineOf: (path) => lineIn(built.place, path) };
}

/** Any one YAML document that ends in a line feed. It takes some fifty times the text's size in memory. */
export function parseGeneral(text: string, firstLine: number, limits: Limits): Parsed {
  return parsedFrom(() => build(text, firstLine, limits, { anchors: new Map(), nodes: 0 }));
}
