import { setImmediate } from 'node:timers/promises';
import type { Notice } from '../model/index.ts';
import { Budget } from './budget.ts';
import { Damage, Gap, stoppedIn } from './damage.ts';
import type { Entry, UnpackOptions } from './entry.ts';
import { UniquePaths } from './names.ts';

const LONGEST_TURN_MS = 20;

/** The state that all inputs of one `unpack` call share. */
export class Run {
  readonly budget: Budget;
  readonly paths = new UniquePaths();
  readonly options: UnpackOptions;
  totalBytes: number | null = null;
  private readonly pending: Notice[] = [];
  private readonly reported = new Set<string>();
  /** Gaps that have no notice yet, each with the file that it cut. */
  private readonly gaps = new Map<Damage, string | undefined>();
  private readonly cutReasons = new Map<string, string | undefined>();
  private turnStart = performance.now();

  constructor(options: UnpackOptions) {
    this.options = options;
    this.budget = new Budget(options.limits);
  }

  checkAbort(): void {
    this.options.signal?.throwIfAborted();
  }

  /** Work that never waits calls this, or no cancel and no answer of another thread could arrive. */
  async giveWay(): Promise<void> {
    if (performance.now() - this.turnStart > LONGEST_TURN_MS) {
      await setImmediate();
      this.turnStart = performance.now();
    }
    this.checkAbort();
  }

  countInput(bytes: number): void {
    this.budget.inputBytes += bytes;
    // A log can grow while it is read.
    this.options.onProgress?.(Math.min(this.budget.inputBytes, this.totalBytes ?? Infinity), this.totalBytes);
  }

  /** Notes damage once, however many layers meet it, and throws any other error on. */
  report(error: unknown, cutFile?: string): void {
    this.checkAbort();
    if (!(error instanceof Damage)) throw error;
    if (error instanceof Gap) return void this.gaps.set(error, this.gaps.get(error) ?? cutFile);
    if (this.reported.has(error.message)) return;
    this.reported.add(error.message);
    this.addNotice(error, cutFile, '');
  }

  /** The notice of a gap waits for `sequel`, the sentences that tell where reading went on. */
  reportLoss(damage: Damage, sequel: string): void {
    this.addNotice(damage, this.gaps.get(damage), sequel);
    this.gaps.delete(damage);
  }

  /** For those after which nothing was read. */
  reportOpenGaps(): void {
    for (const gap of this.gaps.keys()) this.reportLoss(gap, '');
  }

  /** A sentence for the notice, should this file turn out to be cut short. */
  explainCut(path: string, reason: string | undefined): void {
    this.cutReasons.set(path, reason);
  }

  private addNotice(damage: Damage, cutFile: string | undefined, sequel: string): void {
    const { code, file, message } = damage;
    const reason = code === 'truncated' && !(damage instanceof Gap) ? this.cutReasons.get(file) : '';
    const where = cutFile && cutFile !== file ? stoppedIn(cutFile) : '';
    this.pending.push({ code, file, text: [message, reason, where, sequel].filter(Boolean).join(' ') });
  }

  takeNotices(): Entry[] {
    return this.pending.splice(0).map((notice) => ({ type: 'notice', notice }));
  }
}
