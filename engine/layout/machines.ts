import { parseLine } from '../read/logs/headers.ts';
import type { KnownObjects } from './known-objects.ts';
import { at, type Layout } from './layout.ts';
import type { Paths } from './paths.ts';
import { machineTimeIn, type WallTime } from './wall-clock.ts';

/** A folder that holds the files of one machine. */
export interface Machine {
  folder: string;
  node: string | undefined;
  /** When the collector ran there. */
  time: WallTime | null;
}

const HOSTNAME = /^(?!localhost)[A-Za-z0-9][\w.-]{0,252}$/;

/** A static pod is named after its node, and its logs lie on no other. */
const STATIC_POD = at(
  '(?=var/log/pods/kube-system_(?:etcd|kube-(?:apiserver|scheduler|controller-manager))-{node}_[0-9a-f]{32}/)',
);

const DATE_LINES = 10;
const NAME_LINES = 20;
const NAME_KEY = /^ +(?:nodename|hostname): "?([^\s"]+)/;

/** A journal's last lines count, since a machine may get its name while it boots. */
function namesIn(paths: Paths, path: string): string[] {
  if (path.endsWith('.log'))
    return paths
      .tail(path, NAME_LINES)
      .reverse()
      .flatMap((line) => parseLine(line).origin?.node ?? []);
  if (path.endsWith('.yaml')) return paths.head(path, NAME_LINES).flatMap((line) => NAME_KEY.exec(line)?.[1] ?? []);
  return paths.head(path, 1);
}

function describe(layout: Layout, folder: string, paths: Paths): Omit<Machine, 'folder'> {
  const names = (layout.hostnameFiles ?? []).flatMap((file) => namesIn(paths, folder + file));
  const dates = (layout.dateFiles ?? []).flatMap((file) => paths.head(folder + file, DATE_LINES));
  return { node: names.map((name) => name.trim()).find((name) => HOSTNAME.test(name)), time: machineTimeIn(dates) };
}

/** By folder, which ends in a slash or is empty. */
export function findMachines(paths: Paths, known: KnownObjects): Map<string, Machine> {
  const machines = new Map<string, Machine>();
  for (const layout of paths.layouts) {
    for (const { prefix, parts } of layout.machine ? paths.fitting(layout.machine) : []) {
      if (machines.has(prefix)) continue;
      const { node = parts.node ?? (parts.maybeNode && known.node(parts.maybeNode)), time } = describe(
        layout,
        prefix,
        paths,
      );
      machines.set(prefix, { folder: prefix, node: node && (known.node(node) ?? node.toLowerCase()), time });
    }
  }
  const nodesByFolder = new Map<string, Set<string | undefined>>();
  for (const { prefix, parts } of paths.fitting(STATIC_POD)) {
    nodesByFolder.set(prefix, (nodesByFolder.get(prefix) ?? new Set<string | undefined>()).add(parts.node));
  }
  for (const [folder, [node, ...others]] of nodesByFolder) {
    const machine = machines.get(folder);
    if (others.length === 0) machines.set(folder, { folder, node: machine?.node ?? node, time: machine?.time ?? null });
  }
  return machines;
}

/** The innermost machine whose folder holds a path. */
export function machineOf(machines: ReadonlyMap<string, Machine>, path: string): Machine | undefined {
  if (machines.size === 0) return undefined;
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
    const machine = machines.get(path.slice(0, end + 1));
    if (machine) return machine;
  }
  return machines.get('');
}
