import { matchable, partsIn } from '../../layout/layout.ts';
import { Paths } from '../../layout/paths.ts';
import { type BundleContent, type Listing, losesInput, type Notice } from '../../model/index.ts';
import { groupOf, isClusterWide, kindNamed, kindOfFile } from '../../read/structure/kinds.ts';
import { isUsualGroup, type Members, type Run } from '../../read/structure/outputs.ts';
import { filesCutBy } from '../../unpack/damage.ts';
import { isAfterGap } from '../../unpack/names.ts';
import type { ReadList } from './outputs.ts';

type Reach = Pick<Listing, 'kind' | 'namespace'>;
/** `proven`: by a command or a collector's layout, and not by the look of the list alone. */
export type FileListing = Listing & {
  proven: boolean;
  /** A table that nothing vouches for. It helps to tell clusters apart, but `grep` or an editor may have taken rows out. */
  isHint?: boolean;
  /** The last line of a table that stands under its command. */
  tableEnd?: number;
};

/** What a collector keeps in a file. */
interface Slot {
  resource?: string;
  namespace?: string;
}

/** `kubectl cluster-info dump` prints these for one namespace after another. */
const DUMP_ORDER = ['Event', 'ReplicationController', 'Service', 'DaemonSet', 'Deployment', 'ReplicaSet', 'Pod'];

function typeOf({ list }: Run): string | undefined {
  const kind = /^(.+)List$/.exec(list?.kind ?? '')?.[1];
  return kind && (!list?.apiVersion || isUsualGroup(kind, groupOf(list.apiVersion))) ? kind : undefined;
}

function inSlot(run: Run, { resource = '', namespace }: Slot): Reach | undefined {
  const untyped = /^(?:List)?$/.test(run.list?.kind ?? '');
  const kind = run.members[0]?.kind ?? (untyped ? kindNamed(resource.replaceAll('-', ''))?.kind : typeOf(run));
  if (!kind || run.members.some((it) => it.kind !== kind)) return undefined;
  // A collector that is given namespaces saves only those.
  if (kind === 'Namespace' && !run.members[0]?.hasFixture) return undefined;
  if (isClusterWide(kind)) return { kind };
  if (namespace) return run.members.every((it) => it.namespace === namespace) ? { kind, namespace } : undefined;
  return run.members.length > 0 && run.members.every((it) => it.namespace) ? { kind } : undefined;
}

/** People cut a table down to what is wrong, and a table of one row is what asking by name prints. */
function looksPicked({ members, hasRunning }: Run, path: string): boolean {
  const [first, second] = members;
  if (members.some(({ kind }) => kind === 'Pod') && !hasRunning) return true;
  return !second && first?.count === 1 && kindOfFile(path)?.kind !== first.kind;
}

function byItself(run: Run, path: string): Reach[] {
  const type = typeOf(run);
  if (run.form === 'table' ? looksPicked(run, path) : !type && !(run.list?.kind === 'List' && run.served)) return [];
  if (type && run.members.length === 0) return isClusterWide(type) ? [{ kind: type }] : [];
  const isPlaced = ({ kind, namespace }: Members): boolean =>
    namespace !== '' || isClusterWide(kind) || (run.form === 'list' && !kindNamed(kind));
  // Secrets are seldom gathered but by choice.
  return run.members
    .filter((it) => isPlaced(it) && it.hasFixture && it.kind !== 'Secret')
    .map(({ kind, namespace }) => ({ kind, ...(namespace && { namespace }) }));
}

/** The namespace of each list of a dump in one stream, where any of its neighbours has an item to tell it. */
function dumpSlots(runs: readonly (Run | undefined)[]): Map<Run | undefined, Slot> {
  const slots = new Map<Run | undefined, Slot>();
  for (let start = 0; start < runs.length; start++) {
    if (!DUMP_ORDER.every((kind, index) => runs[start + index]?.list?.kind === `${kind}List`)) continue;
    const group = runs.slice(start, start + DUMP_ORDER.length);
    const [namespace, other] = new Set(group.flatMap((run) => run?.members.map((it) => it.namespace) ?? []));
    if (namespace && !other) for (const run of group) slots.set(run, { namespace });
  }
  return slots;
}

/** What the bundle lists in full. `damage` tells of files that did not arrive whole. */
export function listingsOf(
  lists: readonly (ReadList & { file: string })[],
  content: BundleContent,
  damage: readonly Notice[],
): FileListing[] {
  if (lists.length === 0) return [];
  const patterns = new Paths(content).layouts.flatMap((layout) => layout.lists ?? []);
  const damaged = new Set(damage.filter(losesInput).flatMap(filesCutBy));
  const ordered = lists.toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const dumped = dumpSlots(ordered.map((it) => ('run' in it ? it.run : undefined)));
  return ordered.flatMap((list): FileListing[] => {
    if (damaged.has(list.file) || isAfterGap(list.file)) return [];
    if (!('run' in list)) return [{ ...list, proven: true }];
    const { run, file, line } = list;
    const slot = dumped.get(run) ?? patterns.map((it) => partsIn(matchable(file), it)).find(Boolean);
    const reach = slot && inSlot(run, slot);
    const isHint = list.isHint || (!reach && run.form === 'table');
    return (reach ? [reach] : byItself(run, file)).map((it) => ({ ...it, file, line, proven: Boolean(reach), isHint }));
  });
}
