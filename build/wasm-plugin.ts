import type { Plugin } from 'vite';
import { WASM_SUFFIX, wasmModuleOf } from './wasm.ts';

export function compileWasm(): Plugin {
  return {
    name: 'compile-wasm',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(WASM_SUFFIX)) return null;
      return { code: await wasmModuleOf(id.slice(0, -WASM_SUFFIX.length)), map: { mappings: '' }, moduleType: 'js' };
    },
  };
}
