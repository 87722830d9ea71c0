import { defineConfig } from 'vitest/config';
import { compileRules } from './build/rules-plugin.ts';
import { compileWasm } from './build/wasm-plugin.ts';

export default defineConfig(({ mode }) => ({
  plugins: [compileRules(), compileWasm()],
  // The tests that run printed commands need jq, and those of Windows need Wine, which `npm test` may not ask for.
  test: {
    include: [`test/**/*.${mode === 'shell' || mode === 'windows' ? mode : 'test'}.ts`],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
