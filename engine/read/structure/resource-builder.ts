import {
  type Field,
  type FieldPath,
  isObject,
  type Json,
  type JsonObject,
  toPath,
  valueAt,
} from '../../model/index.ts';
import type { ReadResource, ResourceSection } from '../reader.ts';
import type { KindName } from './kinds.ts';
import { lazyLineOf, type Place, setKey } from './places.ts';

interface GrowingPlace extends Place {
  children?: Map<string | number, GrowingPlace>;
}

function placesOf(line: number, paths: readonly FieldPath[], lines: readonly number[]): Place {
  const root: GrowingPlace = { line };
  paths.forEach((path, index) => {
    let place = root;
    const own = lines[index] ?? line;
    for (const key of path) {
      const children = (place.children ??= new Map<string | number, GrowingPlace>());
      children.set(key, (place = children.get(key) ?? { line: own }));
    }
    place.line = own;
  });
  return root;
}

/** A partial resource, put together field by field from text that is laid out for people. */
export class ResourceBuilder {
  readonly body: JsonObject = {};
  /** What was set, and from which line. Few fields are ever cited, so they are sorted out only when one is. */
  private readonly paths: FieldPath[] = [];
  private readonly lines: number[] = [];

  constructor(private readonly line: number) {}

  /** Makes the lists and objects on the way. An undefined value sets nothing. */
  set(field: Field, value: Json | undefined, line = this.line): void {
    if (value === undefined) return;
    const path = toPath(field);
    let holder: JsonObject | Json[] = this.body;
    this.paths.push(path);
    this.lines.push(line);
    for (let index = 0; index < path.length; index++) {
      const key = path[index] ?? '';
      const last = index === path.length - 1;
      const held: Json | undefined = Array.isArray(holder)
        ? holder[Number(key)]
        : Object.hasOwn(holder, key)
          ? holder[key]
          : undefined;
      const wantsList = typeof path[index + 1] === 'number';
      const inner: JsonObject | Json[] = wantsList ? (Array.isArray(held) ? held : []) : isObject(held) ? held : {};
      if (Array.isArray(holder)) holder[Number(key)] = last ? value : inner;
      else setKey(holder, String(key), last ? value : inner);
      holder = inner;
    }
  }

  has(field: Field): boolean {
    return valueAt(this.body, field) !== undefined;
  }

  finish({ kind, group }: KindName, name: string, namespace: string | undefined, endLine = this.line): ReadResource {
    const { body, line, paths, lines } = this;
    if (body.kind === undefined) this.set('kind', kind);
    const metadata = isObject(body.metadata) ? body.metadata : {};
    body.metadata = { name, ...(namespace && { namespace }), ...metadata };
    const lineOf = line === endLine ? () => line : lazyLineOf(() => placesOf(line, paths, lines));
    return { kind, group, name, ...(namespace && { namespace }), body, partial: true, line, endLine, lineOf };
  }
}

/** The runs of `covered` lines, each with the resources that start in it. Both lists are in file order. */
export function sectionsOf(covered: readonly number[], resources: readonly ReadResource[]): ResourceSection[] {
  const sections: ResourceSection[] = [];
  let next = 0;
  for (const line of covered) {
    let section = sections.at(-1);
    if (section?.endLine !== line - 1)
      sections.push((section = { type: 'resources', line, endLine: line, resources: [] }));
    section.endLine = line;
    for (let resource; (resource = resources[next]) && resource.line <= line; next++) section.resources.push(resource);
  }
  return sections;
}

/** The whole number that a text starts with, as in `3 (5m ago)`. */
export function countIn(text: string | undefined): number | undefined {
  const digits = /^\d{1,15}/.exec(text ?? '')?.[0];
  return digits === undefined ? undefined : Number(digits);
}

/** Undefined where kubectl prints that there is no value. */
export function given(text: string | undefined): string | undefined {
  return text && !/^(?:<(?:none|unset|unknown|nil|pending)>|N\/A)$/.test(text) ? text : undefined;
}

/** Web pages and mail turn runs of spaces into no-break spaces. */
export function withPlainSpaces(text: string): string {
  return text.includes('\u00a0') ? text.replaceAll('\u00a0', ' ') : text;
}
