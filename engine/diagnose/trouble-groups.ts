import { type PackedTroubles, type StoredLog, TroubleCursor } from '../library/bundle/log-table.ts';
import type { BundleContent } from '../model/index.ts';
import { PatternGroup } from './pattern-group.ts';

/** Later patterns are left to the Patterns screen, so that a log whose every line differs cannot fill the memory. */
const MAX_WEIGHED = 100_000;

/** The warnings and errors that no rule matched, by pattern. They are given in order, log by log. */
export class TroubleGroups {
  readonly #content: BundleContent;
  readonly #groups = new Map<number, PatternGroup>();
  /** Those that the current log has added to. */
  #running: PatternGroup[] = [];

  constructor(content: BundleContent) {
    this.#content = content;
  }

  add(log: StoredLog, stretch: PackedTroubles): void {
    for (const trouble = new TroubleCursor(stretch); trouble.next();) {
      if (trouble.matched) continue;
      const id = trouble.pattern;
      let group = this.#groups.get(id);
      if (!group && this.#groups.size < MAX_WEIGHED) this.#groups.set(id, (group = new PatternGroup(id, log)));
      if (group?.add(trouble)) this.#running.push(group);
    }
  }

  /** Its first and last times must be known by now. */
  endLog(log: StoredLog): void {
    if (this.#running.length === 0) return;
    const { cluster, namespace, pod, node } = log.origin;
    const writer = pod ? { kind: 'Pod', name: pod, namespace } : { kind: 'Node', name: node ?? '' };
    const writerFails = this.#content.find({ ...writer, cluster })?.health === 'failing';
    for (const group of this.#running) group.endRun(log, writerFails);
    this.#running = [];
  }

  all(): PatternGroup[] {
    return [...this.#groups.values()];
  }
}
