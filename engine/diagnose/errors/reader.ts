import {
  type BundleView,
  type ErrorClass,
  type ErrorReader,
  type ErrorReading,
  keyOf,
  type Message,
  type Playbooks,
  type Values,
} from '../../model/index.ts';
import { maskSpans } from '../../redact/spans.ts';
import type { PatternGroup } from '../problem-groups.ts';
import type { Drafted } from '../replace.ts';
import type { StoredView } from '../view.ts';
import { readError } from './classify.ts';
import { leadWith } from './lead-with.ts';
import { passageOf } from './passage.ts';
import { unknownErrors } from './unknown.ts';

/** The Service that an address stands for. */
function serviceAt(view: StoredView, message: Message, { host }: Values): Values {
  const snapshot = view.snapshotOf(message.origin.cluster);
  const target = host === undefined ? undefined : snapshot.resolve(host, snapshot.writerOf(message)?.namespace);
  return target?.kind === 'Service' && snapshot.find(target)
    ? { service: target.name, serviceNamespace: target.namespace }
    : {};
}

function readMessage(view: StoredView, classes: readonly ErrorClass[], message: Message): ErrorReading {
  const passage = passageOf(view, message);
  const texts = passage.map((it) => maskSpans(it.text, view.citations.sourceOf(it).secrets));
  const reading = readError(texts.join('\n'), classes);
  const [matched = ''] = reading.innermost.split(/: | … /).sort((a, b) => b.length - a.length);
  const holder = passage[texts.findLastIndex((it) => it.includes(matched))] ?? message;
  return {
    ...reading,
    values: { ...reading.values, ...serviceAt(view, message, reading.values) },
    message: { ...holder, matched },
  };
}

interface Sources {
  view: StoredView;
  /** The view whose evidence is found only when it is used. */
  bundle: BundleView;
  playbooks: Playbooks;
  groups: readonly PatternGroup[];
  /** What the rules have found so far. */
  drafted: readonly Drafted[];
}

export function errorReader({ view, bundle, playbooks, groups, drafted }: Sources): ErrorReader {
  const read: ErrorReader['read'] = (error) =>
    typeof error === 'string'
      ? readError(view.mask(error), playbooks.errors)
      : readMessage(view, playbooks.errors, error);
  let found: Set<string> | undefined;
  const objectsFound = (): string[] =>
    drafted.flatMap(({ draft }) => (draft.verdict.state === 'active' ? draft.about.map(keyOf) : []));
  return {
    read,
    hasFinding: (object) => (found ??= new Set(objectsFound())).has(keyOf(object)),
    leadWith: (draft, reading) => leadWith(draft, reading, reading.message && bundle.quote(reading.message)),
    unknown: () => unknownErrors(view, groups, drafted, read),
  };
}
