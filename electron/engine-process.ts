import { type UtilityProcess, utilityProcess } from 'electron';
import { type Reply, unwrap } from '../renderer/host/bridge.ts';
import type { FromEngine, ProcessSettings, ToEngine } from './engine-messages.ts';

const CLOSE_TIMEOUT_MS = 5000;
const DIED = 'The analysis engine stopped unexpectedly and has been restarted; try again.';

/** The engine's utility process. If it dies, the calls under way fail and the next call starts a new one. */
export class EngineProcess {
  private child: UtilityProcess | undefined;
  private readonly pending = new Map<number, (reply: Reply) => void>();
  private nextId = 0;
  private closed = false;

  constructor(
    private readonly file: string,
    private readonly settings: ProcessSettings,
    private readonly onDeath: () => void,
  ) {}

  async call(method: string, input: unknown): Promise<unknown> {
    if (this.closed) throw new Error('Bundlescope is closing.');
    const id = this.nextId++;
    const reply = new Promise<Reply>((resolve) => this.pending.set(id, resolve));
    this.start().postMessage({ type: 'call', id, method, input } satisfies ToEngine);
    return unwrap(await reply);
  }

  /** Lets the engine cancel its imports and close the library, but does not wait on it for ever. */
  async close(): Promise<void> {
    this.closed = true;
    const child = this.child;
    if (!child) return;
    const timer = setTimeout(() => child.kill(), CLOSE_TIMEOUT_MS);
    await new Promise((resolve) => {
      child.once('exit', resolve);
      child.postMessage({ type: 'close' } satisfies ToEngine);
    });
    clearTimeout(timer);
  }

  start(): UtilityProcess {
    if (this.child) return this.child;
    this.child = utilityProcess.fork(this.file, [JSON.stringify(this.settings)], { serviceName: 'Bundlescope engine' });
    this.child.on('message', ({ id, reply }: FromEngine) => {
      this.pending.get(id)?.(reply);
      this.pending.delete(id);
    });
    this.child.once('exit', () => {
      this.child = undefined;
      this.onDeath();
      this.pending.forEach((resolve) => resolve({ ok: false, error: DIED }));
      this.pending.clear();
    });
    return this.child;
  }
}
