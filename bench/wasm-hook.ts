// Lets the benchmark import the engine's source as the build does.
import { type LoadHook, register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { WASM_SUFFIX, wasmModuleOf } from '../build/wasm.ts';

export const load: LoadHook = async (url, context, next) => {
  if (!url.endsWith(WASM_SUFFIX)) return next(url, context);
  return { format: 'module', source: await wasmModuleOf(fileURLToPath(url)), shortCircuit: true };
};

if (isMainThread) register(import.meta.url);
