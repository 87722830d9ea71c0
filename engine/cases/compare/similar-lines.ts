import type { StoredView } from '../../diagnose/view.ts';
import type { StoredFinding } from '../../model/index.ts';
import type { StoredLog } from '../../store/log-table.ts';

const LINES_READ = 50;

/** What the lines of a finding look like. It quotes only a few, so the logs themselves must tell who has more. */
export interface LineShape {
  patterns: Set<number>;
  /** The names in its subject that its lines hold, such as a registry's. A pattern may have lost them. */
  names: string[];
}

export function lineShapeOf(view: StoredView, { subject, evidence }: StoredFinding, logs: StoredLog[]): LineShape {
  const linesIn = ({ file }: StoredLog): number[] => evidence.flatMap((it) => (it.file === file ? it.line : []));
  const names: string[] = subject.match(/\w+(?:[.:/-]\w+)+/g) ?? [];
  return {
    patterns: new Set(logs.flatMap((log) => view.store.logTable.patternsAt(log.id, linesIn(log)))),
    names: names.filter((name) => evidence.every(({ text }) => text.includes(name))),
  };
}

/** Finds lines like those of a finding. Each log is read once, however many findings ask. */
export class SimilarLines {
  readonly #view: StoredView;
  /** By log and pattern: its last few lines. */
  readonly #lines = new Map<number, Map<number, number[]>>();

  constructor(view: StoredView) {
    this.#view = view;
  }

  /** The time of the last such line: null if it has none, and undefined if there is no such line. */
  lastIn(log: StoredLog, { patterns, names }: LineShape): number | null | undefined {
    const lines = [...patterns].flatMap((it) => this.#linesOf(log).get(it) ?? []).sort((a, b) => b - a);
    for (const line of lines) {
      const [message] = this.#view.messagesIn(log, line, line);
      const isOwn = !log.origin.node || message?.origin.node === log.origin.node;
      if (message && isOwn && names.every((name) => message.text.includes(name))) return message.time;
    }
    return undefined;
  }

  #linesOf({ id }: StoredLog): Map<number, number[]> {
    let byPattern = this.#lines.get(id);
    if (byPattern) return byPattern;
    this.#lines.set(id, (byPattern = new Map<number, number[]>()));
    for (const { pattern, line } of this.#view.store.logTable.problems(id)) {
      const lines = byPattern.get(pattern) ?? [];
      if (lines.push(line) === 1) byPattern.set(pattern, lines);
      else if (lines.length > 2 * LINES_READ) lines.splice(0, LINES_READ);
    }
    return byPattern;
  }
}
