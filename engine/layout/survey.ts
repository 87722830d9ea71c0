import { type BundleContent, type BundleFacts, isAsSent, isoTime, type Origin } from '../model/index.ts';
import { resolveTime } from '../read/logs/clock.ts';
import type { Clock } from '../read/logs/record.ts';
import { clockOfPart, clocksOf, referenceAfter } from './clocks.ts';
import { clusterOf } from './cluster.ts';
import { collectionTime, listingOf, namedDay, newest, newestChange, recordedTime } from './collection-time.ts';
import { type Edges, edgesOf } from './edges.ts';
import { HostOffsets, type PlacedLog } from './host-offsets.ts';
import { KnownObjects } from './known-objects.ts';
import { findMachines, machineOf } from './machines.ts';
import { Origins } from './origins.ts';
import { Paths, type SurveyedContent } from './paths.ts';
import { productsIn } from './products.ts';

/** What a bundle's names and objects, and the ends of its logs, tell of the whole. */
export interface Survey {
  facts: BundleFacts;
  /** The paths of files that are not to be scanned as logs, such as those that only show the bundle's objects again. */
  repeats: ReadonlySet<string>;
  originOf(path: string): Readonly<Origin>;
  clockOf(path: string): Clock;
  /** Both, for lines of a file whose reader told something of them. */
  ofPart(path: string, part: { origin: Origin; clock?: Clock }): { origin: Origin; clock: Clock };
}

/** Up to this many files, a bundle is taken to be put together by hand: any file may be a log, and of any year. */
const FEW_FILES = 100;

const LOG_NAME =
  /\.log(?![a-z])|logs?\.txt$|_logs_|\/podlogs\/|journal|[_.]service\b|kubelet|containerd|dockerd|crio|systemctl|dmesg|(?:^|\/)(?:messages|syslog)$/;

function clustersIn(content: BundleContent, paths: Paths): string[] {
  const keptApart = paths.layouts.some((layout) => layout.cluster)
    ? content.files().map(({ path }) => clusterOf(path))
    : [];
  const declared = [
    ...content.resources('Cluster', { group: 'cluster.x-k8s.io' }),
    ...['TanzuKubernetesCluster', 'CAPVCDCluster', 'TkgiCluster'].flatMap((kind) => content.resources(kind)),
  ];
  return [...new Set([...keptApart, ...(content.clusters?.names ?? []), ...declared.map(({ name }) => name)])]
    .filter((name) => name !== undefined)
    .sort();
}

/** `read` has the edges that were taken when their files were read, by the file's id. Any others are read here. */
export function surveyBundle(content: SurveyedContent, read: ReadonlyMap<number, Edges> = new Map()): Survey {
  const paths = new Paths(content);
  const known = new KnownObjects(content);
  const machines = findMachines(paths, known);
  const origins = new Origins(content, paths, known, machines);

  const place = (path: string): PlacedLog => {
    const { id = -1, sameAs, lines = 0 } = paths.file(path) ?? {};
    const edges = read.get(sameAs ?? id) ?? edgesOf(content.textFile(path));
    return { path, lines, origin: origins.of(path), machine: machineOf(machines, path), edges };
  };
  const texts = content
    .files()
    .filter(({ path, binary, lines, sameAs }) => !binary && lines > 0 && sameAs === null && !isAsSent(path));
  const logs = texts
    .filter(({ path }) => texts.length <= FEW_FILES || LOG_NAME.test(path))
    .map(({ path }) => place(path));
  const collectors = [...read.values()].flatMap(({ collector }) => collector ?? []);
  const recorded = newest([recordedTime(paths, machines), ...collectors.map(({ time }) => time)]);
  const listing = listingOf(content);
  const pulse = recorded ?? listing?.from ?? null;
  const lastDated = newest(
    logs.flatMap(({ edges }) => [edges.journal?.reference, edges.stamps.findLast((it) => it.hasYear)?.time]),
  );
  const changed = pulse === null && lastDated === null ? newestChange(content) : null;
  const reference = recorded ?? newest([pulse, lastDated, namedDay(paths)]) ?? (changed && referenceAfter(changed));

  const offsets = new HostOffsets(content, logs, listing?.from ?? null);
  const clockFor = clocksOf(content, logs, offsets, reference);
  const byPath = new Map(logs.map((log) => [log.path, log]));

  const ends = logs.flatMap((log) => {
    const [stamp, clock] = [log.edges.stamps.at(-1) ?? null, clockFor(log)];
    const time = resolveTime(stamp, clock, log.edges.isNewestFirst ? 1 : log.lines);
    return time === null
      ? []
      : { time, isZoneKnown: stamp?.hasZone || clock.offsetMinutes !== null || 'zone' in clock };
  });
  const pages = paths.layouts.flatMap(({ eventPage }) => (eventPage ? [...paths.fitting(eventPage)] : []));
  const hasEvents = content.kinds().some(({ kind }) => kind === 'Event');
  const notLogs = paths.layouts.flatMap((layout) => (layout.notLogs ? [...paths.fitting(layout.notLogs)] : []));
  const mentions = [...logs.flatMap(({ edges }) => edges.mentions), ...collectors.flatMap(({ products }) => products)];
  const names = [...paths.layouts.flatMap(({ name }) => name ?? []), ...collectors.map(({ layout }) => layout).sort()];
  const clocks = new Map<string, Clock>();
  const placed = (path: string): PlacedLog => byPath.get(path) ?? place(path);
  return {
    facts: {
      layouts: [...new Set(names)],
      products: productsIn(content, paths, mentions),
      clusters: clustersIn(content, paths),
      collectedAt: isoTime(collectionTime(listing, recorded, ends)),
      ...content.settings,
    },
    repeats: new Set([...(hasEvents ? pages : []), ...notLogs].map(({ file }) => file.path)),
    originOf: (path) => origins.of(path),
    clockOf: (path) => clockFor(placed(path)),
    ofPart(path, part) {
      const ofFile = (clocks.get(path) ?? clocks.set(path, clockFor(placed(path))).get(path)) as Clock;
      // A pod's log in a machine's folder takes no zone from that machine.
      const isUtc = part.origin.pod !== undefined && machineOf(machines, path) !== undefined;
      const stated = part.clock ?? (isUtc ? { reference: null, offsetMinutes: 0 } : undefined);
      return {
        origin: origins.ofPart(path, part.origin),
        clock: stated ? clockOfPart(ofFile, stated, content.settings) : ofFile,
      };
    },
  };
}
