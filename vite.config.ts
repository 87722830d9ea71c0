import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import {
  build,
  type BuildEnvironment,
  defineConfig,
  type EnvironmentOptions,
  type InlineConfig,
  type Rolldown,
} from 'vite';
import { finishDist } from './build/finish-dist.ts';
import { compileRules } from './build/rules-plugin.ts';
import { compileWasm } from './build/wasm-plugin.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Native modules, and the module that Electron itself provides. Everything else is bundled. */
const external = ['better-sqlite3', 'better-sqlite3-node20', 'electron'];

const node: EnvironmentOptions = {
  consumer: 'server',
  resolve: { noExternal: true, external },
  build: {
    target: 'node20.19',
    outDir: at('dist'),
    emptyOutDir: true,
    emitAssets: true,
    rolldownOptions: {
      // Validating the rules is most of the build, and is meant to be.
      checks: { bundlerTimings: false },
      // The PDF reader looks for fonts that we do not ship, and does without.
      transform: { define: { 'import.meta.resolve': 'undefined' } },
      input: {
        load: at('hosting/load.ts'),
        'cli-main': at('cli/main.ts'),
        'worker-main': at('engine/pipeline/worker.ts'),
        'side-thread-main': at('hosting/side-thread.ts'),
        'article-reader': at('engine/articles/read/worker.ts'),
        'ticket-reader': at('engine/convert/tickets/worker.ts'),
        'seven-zip': at('engine/unpack/seven-zip/worker.ts'),
        'electron/main': at('electron/main.ts'),
        'electron/engine': at('electron/engine.ts'),
      },
      output: {
        // Node 20 gives the bytecode of scripts only, and loads them sooner than modules.
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: 'chunks/[name]-[hash].js',
      },
    },
  },
};

const preload: EnvironmentOptions = {
  consumer: 'server',
  resolve: { noExternal: true, external },
  build: {
    outDir: at('dist/electron'),
    emptyOutDir: false,
    // A sandboxed preload script must be one CommonJS file.
    rolldownOptions: { input: at('electron/preload.ts'), output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
  },
};

const renderer: InlineConfig = {
  configFile: false,
  root: at('renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [react()],
  build: {
    outDir: at('dist/renderer'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
};

export default defineConfig(({ mode }) => ({
  root: at('.'),
  logLevel: 'warn',
  plugins: [compileRules(), compileWasm()],
  environments: { node, preload },
  builder: {
    async buildApp(builder) {
      const buildPart = (name: string): Promise<unknown> =>
        builder.build(builder.environments[name] as BuildEnvironment);
      // This one goes first, since it empties dist/.
      const outputs = [await buildPart('node')];
      if (mode !== 'cli') outputs.push(await buildPart('preload'), await build(renderer));
      await finishDist(at('.'), outputs as Rolldown.RolldownOutput[]);
    },
  },
}));
