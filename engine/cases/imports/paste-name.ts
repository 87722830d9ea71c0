import type { Analysis } from '../../model/index.ts';
import { recordAt } from '../../read/logs/records.ts';
import type { BundleStore } from '../../store/store.ts';

const KIND = /^[A-Z][A-Za-z]{1,40}$/;
const PLAIN_NAME = /^[a-z][a-z0-9.-]{0,62}$/;
const MOST_KINDS = 2;

/** Holds for a name that Kubernetes or syslog would accept, and in which nothing is masked. */
const isShowable = (store: BundleStore, word: string, form: RegExp): boolean =>
  form.test(word) && store.masker()(word) === word;

function objectsIn(store: BundleStore): string | undefined {
  const all = store.kinds().filter(({ kind }) => isShowable(store, kind, KIND));
  const kinds = (all.length > 1 ? all.filter(({ kind }) => kind !== 'Event') : all).toSorted(
    (a, b) => b.count - a.count,
  );
  const [first] = kinds;
  if (!first) return undefined;
  if (kinds.length > 1 || first.count > 1) {
    const listed = kinds.slice(0, MOST_KINDS).map(({ kind, count }) => (count > 1 ? `${kind} (${count})` : kind));
    return `${listed.join(', ')}${kinds.length > MOST_KINDS ? ' and more' : ''}`;
  }
  // The name of a bootstrap token's Secret holds half of the token.
  const [only] = first.kind === 'Secret' ? [] : store.names(first.kind);
  return only && isShowable(store, only.name, PLAIN_NAME) ? `${first.kind} ${only.name}` : first.kind;
}

/** In the words of a built-in rule's id. A title quotes the text, and so may the id of a rule that was drafted from a line. */
function topicOf({ findings }: Analysis): string | undefined {
  const { rule } = findings.find(({ pack, error }) => pack === null && error === undefined) ?? {};
  const errorClass = findings.find(({ error }) => error?.class)?.error?.class;
  return (rule?.split('/').at(-1) ?? (errorClass ? `${errorClass} error` : undefined))?.replaceAll('-', ' ');
}

function programIn(store: BundleStore): string | undefined {
  const [log] = store.logTable.all();
  const { unit } = (log && recordAt(store.textFile(log.file), log.line, log).origin) ?? {};
  return unit !== undefined && isShowable(store, unit, PLAIN_NAME) ? `${unit} log` : undefined;
}

/** Says what a paste is about. It quotes no message and no value, as no masker knows every secret. */
export function pasteName(store: BundleStore, analysis: Analysis, taken: ReadonlySet<string>): string {
  const lines = store.files().reduce((sum, file) => sum + file.lines, 0);
  const what = objectsIn(store) ?? topicOf(analysis) ?? programIn(store) ?? `${lines} line${lines === 1 ? '' : 's'}`;
  const when = analysis.bundle.collectedAt?.slice(0, 16).replace('T', ' ');
  const name = `Paste: ${what}${when ? `, ${when}` : ''}`;
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} #${copy}`;
  return free;
}
