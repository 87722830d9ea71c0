import { logMessage } from '../match/log-message.ts';
import { DEFAULT_LIMITS, type Message } from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { isOfPlace, labelByPlace, patternLabel } from '../read/logs/pattern-id.ts';
import { recordAt } from '../read/logs/records.ts';
import type { Source } from '../redact/sources.ts';
import { maskSpans } from '../redact/spans.ts';
import { ProblemCursor, type StoredLog } from '../store/log-table.ts';
import { logAt } from '../store/logs-by-file.ts';
import type { BundleStore } from '../store/store.ts';
import { Citations } from './citations.ts';

/** A word that a pattern leaves out, as it has a digit. */
const VARIABLE = '0x0';

/** A pattern's first line in one log. */
interface Start {
  id: number;
  log: StoredLog;
  line: number;
}

/** Whether the pattern of a message would be another if its secrets were. */
function keepsSecret({ text, secrets }: Source): boolean {
  return secrets.length > 0 && patternOf(text) !== patternOf(maskSpans(text, secrets, VARIABLE));
}

/**
 * What patterns are called outside the store. A stored id is a hash of unmasked text, against which a guess at a secret
 * could be tried. So a pattern that keeps any part of a secret is called after its masked text and its first line.
 */
export class PatternNames {
  readonly #store: BundleStore;
  readonly #citations: Citations;
  #firsts: Map<number, Start> | undefined;

  constructor(store: BundleStore, citations = new Citations(store, DEFAULT_LIMITS)) {
    this.#store = store;
    this.#citations = citations;
  }

  /** Made again from masked text: in a stored pattern, the wording that marks a secret may be gone. */
  textOf(message: Message): string {
    return patternOf(maskSpans(message.text, this.#citations.sourceOf(message).secrets));
  }

  /** `examples` are the messages of the pattern that are shown. */
  labelOf(id: number, examples: readonly Message[]): string {
    const first = examples.some((it) => keepsSecret(this.#citations.sourceOf(it))) && this.#firstOf(id);
    return first ? labelByPlace(this.textOf(this.messageAt(first)), first.log.file, first.line) : patternLabel(id);
  }

  /** Of the warning or error that starts at a line, if one does. */
  labelAt(file: string, line: number): string | undefined {
    const log = logAt(this.#store, file, line);
    const [id] = log ? this.#store.logTable.patternsAt(log.id, [line]) : [];
    return log && id !== undefined ? this.labelOf(id, [this.messageAt({ log, line })]) : undefined;
  }

  /** The stored id of the pattern that has or had this label. */
  idOf(label: string): number | undefined {
    const id = Number.parseInt(label, 16);
    if (this.#store.logTable.hasPattern(id)) return id;
    for (const start of this.#starts()) {
      if (!isOfPlace(label, start.log.file, start.line)) continue;
      if (this.#citations.sourceOf(this.messageAt(start)).secrets.length > 0) return start.id;
    }
    return undefined;
  }

  /** Today's label for one that an earlier release or analysis gave. */
  renewed(label: string): string | undefined {
    const first = this.#firstOf(this.idOf(label) ?? NaN);
    return first && this.labelOf(first.id, [this.messageAt(first)]);
  }

  messageAt({ log, line }: Omit<Start, 'id'>): Message {
    return logMessage(log, recordAt(this.#store.textFile(log.file), line, log));
  }

  #firstOf(id: number): Start | undefined {
    if (!this.#firsts) {
      this.#firsts = new Map();
      for (const start of this.#starts()) if (!this.#firsts.has(start.id)) this.#firsts.set(start.id, start);
    }
    return this.#firsts.get(id);
  }

  *#starts(): Generator<Start> {
    const { logTable } = this.#store;
    for (const log of logTable.all()) {
      const seen = new Set<number>();
      for (const stretch of logTable.stretches(log.id)) {
        for (const problem = new ProblemCursor(stretch); problem.next();) {
          const { pattern: id, line } = problem;
          if (seen.size < seen.add(id).size) yield { id, log, line };
        }
      }
    }
  }
}
