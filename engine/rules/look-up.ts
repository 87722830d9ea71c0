import {
  type BundleView,
  type Draft,
  type JsonObject,
  overriding,
  type Resource,
  type Snapshot,
} from '../model/index.ts';
import { knownValue } from '../steps/template.ts';
import { clusterOf } from './cluster-of.ts';
import { asValue, evaluate } from './occurrences.ts';
import type { Rule } from './schema.ts';

const views = new WeakMap<Snapshot, BundleView>();

/** A command must name what runs in this cluster, and not a namesake in another or in a manifest. */
function viewOf(bundle: BundleView, cluster: string | undefined): BundleView {
  const snapshot = bundle.snapshotOf(cluster);
  const view =
    views.get(snapshot) ??
    overriding(bundle, {
      resources: (kind, filter) => [...snapshot.objects(kind, { namespace: filter?.namespace })],
      find: (ref) => snapshot.find({ ...ref, cluster }),
    });
  views.set(snapshot, view);
  return view;
}

const answers = new WeakMap<BundleView, Map<string, string | undefined>>();
/** A use of `values`, with the name of the one that it takes. */
const USE_OF_VALUES = /\bvalues\b(?:\.\??(\w+)(?![\w(])|\[\??'([^']+)'\])?/g;

/** A look-up may go through all objects of a kind, and thousands of drafts ask the same. */
function answerTo(
  source: string,
  self: Resource | undefined,
  values: JsonObject,
  view: BundleView,
): string | undefined {
  const used = [...source.matchAll(USE_OF_VALUES)].map(([, field, key = field]) => (key ? values[key] : values));
  const question = JSON.stringify([source, /\bself\b/.test(source) && self?.id, used]);
  const known = answers.get(view) ?? new Map<string, string | undefined>();
  answers.set(view, known);
  if (!known.has(question))
    known.set(question, asValue(evaluate(source, { self: self?.body ?? {}, values }, view)) || undefined);
  return known.get(question);
}

/** Adds the values that a rule looks up in the bundle's objects, where its messages did not give them. */
export function withLookedUp({ lookUp }: Rule, draft: Draft, bundle: BundleView): Draft {
  if (!lookUp) return draft;
  const [about] = draft.about;
  const view = viewOf(bundle, clusterOf(draft));
  const values = { ...draft.values };
  // The values may be those of another object than the first.
  const { 'object.kind': kind = about?.kind, 'object.name': name = about?.name } = values;
  const namespace = values['object.name'] ? values['object.namespace'] : about?.namespace;
  const self = kind && name ? view.find({ kind, name, namespace }) : undefined;
  for (const [wanted, source] of Object.entries(lookUp)) {
    if (knownValue(values, wanted) !== undefined) continue;
    const known: JsonObject = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
    values[wanted] = answerTo(source, self, known, view);
  }
  return { ...draft, values };
}
