import { LRUCache } from 'lru-cache';
import type { StoredView } from '../../diagnose/view.ts';
import { append, type Resource, textAt, UserError } from '../../model/index.ts';
import { stage, type Work } from '../../workers/slices.ts';
import { showLines } from '../files/show-lines.ts';
import { Figures } from './figures.ts';
import { type Host, hostNamesOf } from './names.ts';
import { addNodeEvents, nodeFacts, podsOn, stateOf } from './objects.ts';
import { fullnessOf, sectionsOf } from './page.ts';
import { HostScan } from './scan.ts';
import type { FigureLines, HostPage, HostSummary } from './types.ts';

const LINE_WIDTH = 1000;
const NAMED_IN_ERROR = 10;
const COUNTED = ['boots', 'restarts', 'oomKills'] as const;
const collator = new Intl.Collator('en', { numeric: true });

const most = (numbers: number[]): number | null => numbers.reduce<number | null>((a, b) => Math.max(a ?? 0, b), null);

/** A bundle's hosts, with all that its files and objects tell of each. */
export class Hosts {
  readonly summaries: HostSummary[] = [];
  readonly #view: StoredView;
  readonly #scan: HostScan;
  readonly #states = new Map<Host, Resource[]>();
  readonly #figures = new LRUCache<Host, Figures>({ max: 4 });

  private constructor(view: StoredView) {
    this.#view = view;
    this.#scan = new HostScan(view.store, hostNamesOf(view.store));
  }

  static *of(view: StoredView): Work<Hosts> {
    const hosts = new Hosts(view);
    yield* stage(0, 0.9, hosts.#scan.run());
    yield* stage(0.9, 1, hosts.#sumUp());
    return hosts;
  }

  page(name: string, linesEach: number): HostPage {
    const [host, figures] = [this.#find(name), new Figures(linesEach)];
    const { id, cluster = null, node } = host;
    let pods: Map<string | undefined, string> | undefined;
    const podOf = (uid: string): string | undefined => {
      const own = pods || !node ? [] : podsOn(this.#view.resources('Pod'), node);
      pods ??= new Map(own.map((pod) => [textAt(pod.body, 'metadata.uid'), `${pod.namespace}/${pod.name}`]));
      return pods.get(uid);
    };
    const sections = this.#sections(host, figures, podOf);
    this.#figures.set(host, figures);
    return {
      id,
      name: host.name,
      cluster,
      ...stateOf(host),
      ...sections,
      node: node ? nodeFacts(this.#view, node, figures) : null,
    };
  }

  async lines(name: string, id: string, limit: number): Promise<FigureLines> {
    const host = this.#find(name);
    if (!this.#figures.has(host)) this.page(name, 0);
    const { count = 0, lines = [] } = this.#figures.get(host)?.get(id, limit) ?? {};
    const shown = [];
    for (const told of lines) {
      const [line] = await showLines(this.#view.store, told.file, [told.line], { width: LINE_WIDTH });
      shown.push({ ...told, text: line?.text ?? '' });
    }
    return { count, lines: shown };
  }

  #sections(host: Host, figures: Figures, podOf: (uid: string) => string | undefined): ReturnType<typeof sectionsOf> {
    const [facts, states] = [this.#scan.factsOf(host), this.#states.get(host) ?? []];
    return sectionsOf({ facts, states, podOf, mask: this.#view.mask }, figures);
  }

  #find(name: string): Host {
    const all = [...this.#scan.found.keys()];
    const exact = all.find(({ id }) => id === name) ?? hostNamesOf(this.#view.store).find(name);
    const fitting = exact ? [exact] : all.filter(({ id }) => id.toLowerCase().includes(name.toLowerCase()));
    if (fitting.length === 1) return fitting[0] as Host;
    const ids = (fitting.length > 0 ? fitting : all).map(({ id }) => id).sort(collator.compare);
    const listed = ids.slice(0, NAMED_IN_ERROR).join(', ') + (ids.length > NAMED_IN_ERROR ? ' and more' : '');
    if (fitting.length > 1) throw new UserError(`"${name}" matches several hosts: ${listed}.`);
    throw new UserError(`The bundle has no data about a host "${name}".${listed && ` It has ${listed}.`}`);
  }

  #addStates(): void {
    const [view, names] = [this.#view, hostNamesOf(this.#view.store)];
    const add = (resource: Resource, name: string | undefined): void => {
      const host = name ? names.named(name, resource.cluster) : this.#scan.hostAt(resource.file, resource.line);
      // A host with no name and no problem would have an empty page.
      if (!host.isUnnamed || resource.health === 'failing') this.#scan.factsOf(host);
      append(this.#states, host, resource);
    };
    const has = (kind: string): boolean => view.kinds().some((it) => it.kind === kind);
    for (const snapshot of has('Unit') ? view.snapshots() : [])
      for (const { resource, node } of snapshot.onHosts('Unit')) add(resource, node);
    for (const process of view.resources('MonitProcess')) add(process, undefined);
    for (const process of view.resources('BoshProcess')) add(process, textAt(process.body, 'instance'));
  }

  *#sumUp(): Work<void> {
    const { found } = this.#scan;
    for (const [host, facts] of found) if (facts.isEmpty) found.delete(host);
    for (const host of hostNamesOf(this.#view.store).listed) this.#scan.factsOf(host);
    this.#addStates();
    for (const [host, facts] of found) {
      if (host.node) addNodeEvents(this.#view, host.node, facts);
      const { boots, units, oomKills, disks, memory } = this.#sections(host, new Figures(0), () => undefined);
      const counted = { boots, restarts: units, oomKills };
      this.summaries.push({
        id: host.id,
        name: host.name,
        cluster: host.cluster ?? null,
        ...stateOf(host),
        boots: boots.total,
        restarts: units.total,
        oomKills: oomKills.total,
        partial: COUNTED.filter((key) => counted[key].isPartial && counted[key].total !== null),
        diskPercent: most(disks.filter(({ isMinor }) => !isMinor).map(fullnessOf)),
        memoryPercent: most(memory.map(({ usedPercent }) => usedPercent)),
      });
      yield this.summaries.length / found.size;
    }
    const problem = ({ isFailing, oomKills, diskPercent, memoryPercent }: HostSummary): number =>
      2 * Number(isFailing) + Number(Boolean(oomKills) || Math.max(diskPercent ?? 0, memoryPercent ?? 0) >= 90);
    this.summaries.sort((a, b) => problem(b) - problem(a) || collator.compare(a.id, b.id));
  }
}
