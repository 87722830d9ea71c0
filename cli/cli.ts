import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import type { Limits } from '../engine/api/index.ts';
import type { EngineContext } from '../engine/cases/context.ts';
import { OpenBundles } from '../engine/library/open-bundles.ts';
import type { Engine, EngineOptions } from '../engine/service/engine.ts';
import { writeOutput } from './output.ts';
import type { StartEngine } from './start-engine.ts';

export { examples } from './options.ts';

/** The default export of cli/commands/<name>.ts. It adds the command of that name. */
export type AddCommand = (program: Command, cli: Cli) => void;

/** What a command's action works with. The global options are known only once the action runs. */
export class Cli {
  /** Aborts on Ctrl-C or a request to terminate. */
  readonly signal: AbortSignal;
  readonly #program: Command;
  readonly #entryUrl: string;
  readonly #startEngine: StartEngine | undefined;
  #engine: Engine | undefined;
  #openBundles: OpenBundles | undefined;

  constructor(program: Command, entryUrl: string, signal: AbortSignal, startEngine: StartEngine | undefined) {
    this.#startEngine = startEngine;
    this.#program = program;
    this.#entryUrl = entryUrl;
    this.signal = signal;
  }

  get engineOptions(): Omit<EngineOptions, 'knowledge'> {
    const { library, limit } = this.#program.opts<{ library?: string; limit?: Partial<Limits> }>();
    return {
      libraryDir: library,
      limits: limit,
      workerFile: this.builtFile('worker.js'),
      sideThreadFile: this.builtFile('side-thread.js'),
      sampleDir: this.builtFile('sample-bundle'),
    };
  }

  /** The global options again, to pass to another process. */
  get globalArguments(): string[] {
    const { libraryDir, limits = {} } = this.engineOptions;
    return [
      ...(libraryDir === undefined ? [] : [`--library=${libraryDir}`]),
      ...Object.entries(limits).map(([key, value]) => `--limit=${key}=${value}`),
    ];
  }

  /** A path beside the built cli.js. */
  builtFile(name: string): string {
    return fileURLToPath(new URL(name, this.#entryUrl));
  }

  get context(): EngineContext {
    return this.#started().context;
  }

  /** The stored bundles, for a command that loads no engine too. */
  get openBundles(): OpenBundles {
    return this.#startEngine ? this.context : (this.#openBundles ??= new OpenBundles(this.engineOptions.libraryDir));
  }

  readonly call: Engine['call'] = (method, input) => this.#started().call(method, input);

  /** Writes a result, to stdout unless a file is named. */
  write(text: string, file?: string): Promise<void> {
    return writeOutput(text, file);
  }

  async close(): Promise<void> {
    await this.#engine?.close();
    this.#openBundles?.closeAll();
  }

  #started(): Engine {
    if (!this.#startEngine) throw new Error('This command loads no engine');
    return (this.#engine ??= this.#startEngine(this.engineOptions));
  }
}
