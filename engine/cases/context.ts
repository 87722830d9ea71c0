import { analysisOf, diagnosisOf, findBundle } from '../library/bundles.ts';
import { readLimits } from '../library/limit-settings.ts';
import { OpenBundles } from '../library/open-bundles.ts';
import { type Analysis, DEFAULT_LIMITS, type Diagnosis, type Limits, messageOf } from '../model/index.ts';
import { createKnowledge, type Knowledge } from '../rules/knowledge.ts';
import { type Catalogue, loadCatalogue, missingRules, readIndex } from '../rules/packs/installed.ts';

export interface EngineOptions {
  /** By default BUNDLESCOPE_LIBRARY, or else the platform's data folder. */
  libraryDir?: string;
  /** These win over the library's settings.json. */
  limits?: Partial<Limits>;
  /** The built-in rules. A function is called when they are first needed. */
  knowledge: Knowledge | (() => Knowledge);
  workerFile: string | null;
  /** The built entry of a side thread, which has the built-in rules. Without one, imports and long answers run on this thread. */
  sideThreadFile?: string;
  sampleDir: string;
}

/** What every handler works with. */
export class EngineContext extends OpenBundles {
  readonly workerFile: string | null;
  readonly sampleDir: string;
  readonly options: EngineOptions;
  #builtIn: Knowledge | undefined;
  #loaded: { key: string; catalogue: Catalogue } | undefined;
  readonly #cleanUps: (() => void | Promise<void>)[] = [];

  constructor(options: EngineOptions) {
    super(options.libraryDir);
    this.options = options;
    this.workerFile = options.workerFile;
    this.sampleDir = options.sampleDir;
  }

  builtIn(): Knowledge {
    const { knowledge } = this.options;
    return (this.#builtIn ??= typeof knowledge === 'function' ? knowledge() : knowledge);
  }

  /** The built-in rules and those of the library's packs, loaded again when any process has changed them. */
  catalogue(): Catalogue {
    const read = (): Catalogue => {
      const index = readIndex(this.library);
      const key = JSON.stringify(index);
      if (this.#loaded?.key !== key)
        this.#loaded = { key, catalogue: loadCatalogue(this.library, this.builtIn(), index) };
      return this.#loaded.catalogue;
    };
    return this.library.exists ? this.library.db.transaction(read)() : read();
  }

  /** The rules in force. A library that cannot be read does not stop an analysis that does not need it. */
  knowledge(): Knowledge {
    const builtIn = this.builtIn();
    try {
      return this.catalogue().knowledge;
    } catch (error) {
      const missing = missingRules('packs', `No installed pack could be loaded. ${messageOf(error)}`);
      return createKnowledge([...builtIn.rules, missing], `${builtIn.version}+unread`, builtIn.playbooks);
    }
  }

  /** Read each time, so that a changed setting needs no restart. */
  limits(): Limits {
    return { ...DEFAULT_LIMITS, ...readLimits(this.library.paths.settings), ...this.options.limits };
  }

  /** As the engine made it. */
  analysis(bundle: string): Analysis {
    return analysisOf(this.library, findBundle(this.library, bundle).id);
  }

  /** With the engineer's decisions. */
  diagnosis(bundle: string): Diagnosis {
    return diagnosisOf(this.library, findBundle(this.library, bundle).id);
  }

  /** Runs when the engine closes, before any store does. */
  onClose(cleanUp: () => void | Promise<void>): void {
    this.#cleanUps.push(cleanUp);
  }

  async close(): Promise<void> {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
    this.closeAll();
  }
}

/** State that an area keeps for as long as an engine lives, made on first use. */
export function perContext<State>(create: (context: EngineContext) => State): (context: EngineContext) => State {
  const states = new WeakMap<EngineContext, State>();
  return (context) => {
    const state = states.get(context) ?? create(context);
    states.set(context, state);
    return state;
  };
}
