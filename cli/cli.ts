import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import type { Limits } from '../engine/api/index.ts';
import { type Engine, type EngineSettings, startEngine } from '../engine/service/index.ts';
import { writeOutput } from './output.ts';

export { examples } from './options.ts';

/** The default export of cli/commands/<name>.ts. It adds the command of that name. */
export type AddCommand = (program: Command, cli: Cli) => void;

/** What a command's action works with. The global options are known only once the action runs. */
export class Cli {
  /** Aborts on Ctrl-C or a request to terminate. */
  readonly signal: AbortSignal;
  readonly #program: Command;
  readonly #entryUrl: string;
  #engine: Engine | undefined;

  constructor(program: Command, entryUrl: string, signal: AbortSignal) {
    this.#program = program;
    this.#entryUrl = entryUrl;
    this.signal = signal;
  }

  get #settings(): EngineSettings {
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
    const { libraryDir, limits = {} } = this.#settings;
    return [
      ...(libraryDir === undefined ? [] : [`--library=${libraryDir}`]),
      ...Object.entries(limits).map(([key, value]) => `--limit=${key}=${value}`),
    ];
  }

  /** A path beside the built cli.js. */
  builtFile(name: string): string {
    return fileURLToPath(new URL(name, this.#entryUrl));
  }

  readonly call: Engine['call'] = (...given) => this.#started().call(...given);
  readonly local: Engine['local'] = (...given) => this.#started().local(...given);
  readonly explainFault: Engine['explainFault'] = (error) => this.#started().explainFault(error);

  /** Writes a result, to stdout unless a file is named. */
  write(text: string, file?: string): Promise<void> {
    return writeOutput(text, file);
  }

  async close(): Promise<void> {
    await this.#engine?.close();
  }

  #started(): Engine {
    return (this.#engine ??= startEngine(this.#settings, async () => (await import('../compose.ts')).builtInKnowledge));
  }
}
