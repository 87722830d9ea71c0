import { memberOf } from '../../library/trace.ts';
import { listAt, nodeOf, textAt } from '../../model/index.ts';
import { patternOf } from '../../read/logs/pattern.ts';
import type { Claim, ComparedBundle, FailingObject } from './compared-bundle.ts';

const GATHERED = /, and \d+ more like it/;
/** How many, and for how long. */
const AMOUNT = /(?<![\w.:-]|code |status )\d+(?:[.,]\d+)?(?:%|[smhd]\b|(?= [A-Za-z]))/g;
const CODE = /\b(?:code|status|signal) \d+/g;

/** What a finding says, with the names of what it says it of left out. */
export interface Words {
  title: string;
  subject: string;
  lines: string[];
}

export function wordsOf({ view }: ComparedBundle, { finding, objects, logs, cluster }: Claim): Words {
  const names = new Set([
    ...objects.flatMap(({ ref, member }) => [ref.name, member.name, ref.kind === 'Pod' && nodeOf(view, ref)?.name]),
    ...logs.map(({ origin }) => origin.node),
  ]);
  const isName = (name: string): boolean =>
    names.has(name) || ['Pod', 'ReplicaSet', 'Job'].some((kind) => names.has(memberOf({ kind, name }).name));
  const plain = (text: string): string =>
    text
      .replace(` (${cluster})`, '')
      .replace(GATHERED, '')
      .replace(/\w(?:[\w./-]*\w)?/g, (word) => (isName(word) || isName(word.replace(/^[\w-]+\//, '')) ? '*' : word))
      .replace(AMOUNT, '#');
  return {
    title: plain(finding.title),
    subject: plain(finding.subject),
    lines: finding.evidence.map(({ text }) => plain(text).replace(/\b[\da-f-]*\d[\da-f-]*|\d+/g, '#')),
  };
}

export type ClaimWithWords = Claim & { words: Words };

/** Whether two findings say the same, of whichever objects. With other rules, ids and wording may both differ. */
export function saysTheSame(old: ClaimWithWords, now: ClaimWithWords, sameRules: boolean): boolean {
  const [a, b] = [old.words, now.words];
  const sameId = old.finding.id === now.finding.id;
  const sameSubject = sameId || a.subject === b.subject || (old.namesObjects && now.namesObjects);
  const sameLine = b.lines.includes(a.lines[0] ?? '') || a.lines.includes(b.lines[0] ?? '');
  if (old.finding.rule !== now.finding.rule) return !sameRules && sameSubject && a.lines[0] === b.lines[0];
  // A title gives the reason only where the bundle has the log that tells it.
  const isShorter = a.title.startsWith(`${b.title}: `) || b.title.startsWith(`${a.title}: `);
  if (sameSubject && (a.title === b.title || isShorter)) return true;
  // A quoted reason holds ports and request ids that differ each time.
  const loosely = (title: string): string => [patternOf(title), title.match(CODE)].join();
  if (sameId && loosely(a.title) === loosely(b.title)) return true;
  // A gathered finding has the title of its first member, and one of several objects has another title than one of one.
  if ([old, now].some(({ finding }) => GATHERED.test(finding.title))) return sameSubject;
  const differInNumber = old.objects.length > 1 !== now.objects.length > 1;
  return sameRules ? differInNumber && (sameId || (sameSubject && sameLine)) : sameSubject && sameLine;
}

/** Each pod of a workload is compared with each of the other bundle. */
const exits = new WeakMap<FailingObject, string[]>();

/** How the containers of a pod last ended, as far as that is known. */
export function exitsOf(side: ComparedBundle, object: FailingObject): string[] {
  const known = exits.get(object) ?? readExits(side, object);
  exits.set(object, known);
  return known;
}

function readExits({ view }: ComparedBundle, { ref }: FailingObject): string[] {
  const body = ref.kind === 'Pod' ? view.find(ref)?.body : undefined;
  const statuses = ['initContainerStatuses', 'containerStatuses'].flatMap((it) => listAt(body, ['status', it]));
  return statuses.flatMap((status) => {
    const state = ['state', 'lastState'].find((it) => textAt(status, `${it}.terminated.exitCode`));
    const [code, reason] = ['exitCode', 'reason'].map((it) => textAt(status, `${state}.terminated.${it}`));
    const isFailing = state && code !== '0' && textAt(status, 'ready') !== 'true';
    return isFailing ? `${textAt(status, 'name')} ${code} ${reason === 'OOMKilled'}` : [];
  });
}
