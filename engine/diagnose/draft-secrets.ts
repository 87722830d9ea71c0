import { NEAR_LINES } from '../match/matcher.ts';
import {
  type Draft,
  type Evidence,
  type Hit,
  type ObjectRef,
  remembered,
  type Resource,
  type Values,
} from '../model/index.ts';
import { excerptFor } from '../redact/excerpt.ts';
import { sourcesIn } from '../redact/resource.ts';
import { hiderOf, type Source } from '../redact/sources.ts';
import type { StoredView } from './view.ts';

/** A finding's values come from the first of its messages, lines and objects. */
const LEADING = 3;

const hiders = new WeakMap<Draft, (text: string) => string>();
/** A cause and its symptoms are about the same object. */
const ofObjects = new WeakMap<Resource, Source[]>();

function sourcesOfHit({ citations }: StoredView, { message, values }: Hit, ofDraft: Values): Source[] {
  const { text, file, line, endLine, field, origin } = message;
  const place = [file, ...Object.values(origin)].join('\n');
  const own = [citations.sourceOf(message), { text: place, secrets: [] }];
  // A rule may capture from the lines near its message. The names of objects, such as `Pod.name`, are never from there.
  const isOwn = ([name, value = '']: [string, string | undefined]): boolean =>
    name.includes('.') || text.includes(value) || place.includes(value);
  if (field || [values, ofDraft].flatMap((it) => Object.entries(it)).every(isOwn)) return own;
  return [...own, citations.sourceAt(file, line - NEAR_LINES, endLine + NEAR_LINES)];
}

function sourcesOf(view: StoredView, { hitGroups = [], evidence = [], fault, values }: Draft): Source[] {
  const cited: Evidence[] = [...(fault ? [fault.evidence] : []), ...evidence.slice(0, LEADING)];
  return [
    ...hitGroups.slice(0, LEADING).flatMap(({ best }) => sourcesOfHit(view, best, values)),
    ...cited.map(({ file, line }) => view.citations.sourceAt(file, line, line)),
  ];
}

function hiderFor(view: StoredView, draft: Draft): (text: string) => string {
  const refs: ObjectRef[] = [...(draft.fault ? [draft.fault.object] : []), ...draft.about.slice(0, 1)];
  const resources = refs.flatMap((ref) => view.find(ref) ?? []);
  const large = resources.filter((it) => view.store.resourceTable.large(it));
  const usual = resources.filter((it) => !large.includes(it));
  const sources = [
    ...sourcesOf(view, draft),
    ...usual.flatMap((it) => remembered(ofObjects, it, () => sourcesIn(it, view.mask))),
  ];
  if (large.length === 0) return hiderOf(sources);
  const hidden = new Map(
    large.flatMap(({ kind, name, namespace = '' }) => [kind, name, namespace]).map((it) => [it, it]),
  );
  return (text) => {
    const excerpts = (): Source[] =>
      large.flatMap(({ kind, body }) => sourcesIn({ kind, body: excerptFor(text, body) }, view.mask));
    const shown = hidden.get(text) ?? hiderOf([...sources, ...excerpts()])(text);
    hidden.set(text, shown);
    return shown;
  };
}

/**
 * Masks whatever a rule took out of a secret. Rules read the bundle unmasked, and a value that they capture has lost the
 * words that marked it, so it is judged by the messages, lines and objects that it came from.
 */
export function secretHider(view: StoredView, draft: Draft): (text: string) => string {
  return remembered(hiders, draft, () => hiderFor(view, draft));
}

/** A finding's id is a hash of its key, against which a guess at a secret could be tried. */
export function withMaskedKey(view: StoredView, draft: Draft): Draft {
  const key = draft.key.map((part) => view.mask(secretHider(view, draft)(part)));
  return key.every((part, index) => part === draft.key[index]) ? draft : { ...draft, key };
}
