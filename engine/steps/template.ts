import { LRUCache } from 'lru-cache';
import type { Values } from '../model/index.ts';

export type Filter = 'json' | 'shell' | 'lower';

export interface Slot {
  type: 'slot';
  name: string;
  filters: Filter[];
  /** The words that prose uses when the value is unknown. */
  fallback?: string;
}

type TemplatePart = string | Slot;
type Node = TemplatePart | { type: 'section'; name: string; whenKnown: boolean; nodes: Node[] };

// A name starts with a letter, so Go templates such as {{.metadata.name}} and {{"\n"}} pass through.
const TAG = /\{\{([#^/]?)([A-Za-z][\w.-]*)((?:\|[^|{}]*)*)\}\}/g;

function slotOf(name: string, options: string): Slot {
  const slot: Slot = { type: 'slot', name, filters: [] };
  for (const option of options.split('|').slice(1)) {
    if (option.startsWith('or:')) slot.fallback = option.slice(3);
    else if (option === 'json' || option === 'shell' || option === 'lower') slot.filters.push(option);
    else throw new Error(`{{${name}}} has the filter "${option}"; expected json, shell, lower or or:WORDS`);
  }
  return slot;
}

function parse(template: string): Node[] {
  const root: Node[] = [];
  const open: { name: string; nodes: Node[] }[] = [];
  let end = 0;
  for (const { 0: tag, 1: mark, 2: name = '', 3: options = '', index } of template.matchAll(TAG)) {
    const nodes = open.at(-1)?.nodes ?? root;
    nodes.push(template.slice(end, index));
    end = index + tag.length;
    if (mark === '') nodes.push(slotOf(name, options));
    else if (mark !== '/') {
      const section = { type: 'section' as const, name, whenKnown: mark === '#', nodes: [] };
      nodes.push(section);
      open.push(section);
    } else if (open.pop()?.name !== name) throw new Error(`${tag} closes no open section`);
  }
  const [unclosed] = open;
  if (unclosed) throw new Error(`the section {{#${unclosed.name}}} is never closed`);
  return [...root, template.slice(end)];
}

/** Every finding of a rule has the same. */
const parsed = new LRUCache<string, Node[]>({ max: 2000, memoMethod: parse });

export function knownValue(values: Values, name: string): string | undefined {
  return Object.hasOwn(values, name) && values[name] !== '' ? values[name] : undefined;
}

/** The template's text and slots, with its sections decided by which values are known. */
export function partsOf(template: string, values: Values): TemplatePart[] {
  const flatten = (nodes: Node[]): TemplatePart[] =>
    nodes.flatMap((node) => {
      if (typeof node === 'string' || node.type === 'slot') return [node];
      return (knownValue(values, node.name) !== undefined) === node.whenKnown ? flatten(node.nodes) : [];
    });
  return flatten(parsed.memo(template));
}

/** Every name that a template uses. Throws if it is malformed. */
export function namesIn(template: string): string[] {
  parse(template);
  return [...new Set(Array.from(template.matchAll(TAG), (tag) => tag[2] ?? ''))];
}

export function renameValues(template: string, nameOf: (name: string) => string): string {
  return template.replace(
    TAG,
    (_, mark: string, name: string, options: string) => `{{${mark}${nameOf(name)}${options}}}`,
  );
}

/** How the reader is asked for a value: `Pod.name` is `pod`, `Pod.namespace` is `namespace`, `origin.node` is `node`. */
export function placeholderName(name: string): string {
  const [owner = '', part] = name.split('.');
  const word = part === undefined || (part === 'name' && owner !== 'object') ? owner : part;
  return word.replace(/([a-z\d])([A-Z])/g, '$1-$2').toLowerCase();
}

export function renderProse(template: string, values: Values): string {
  const render = (part: TemplatePart): string => {
    if (typeof part === 'string') return part;
    const value = knownValue(values, part.name);
    if (value === undefined) return part.fallback ?? `<${placeholderName(part.name)}>`;
    return part.filters.includes('lower') ? value.toLowerCase() : value;
  };
  return partsOf(template, values).map(render).join('').trim();
}
