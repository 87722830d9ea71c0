import { defineConfig } from 'vitest/config';
import { compileRules } from './build/rules-plugin.ts';
import { compileWasm } from './build/wasm-plugin.ts';

export default defineConfig({
  plugins: [compileRules(), compileWasm()],
  test: { include: ['test/**/*.test.ts'], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 120_000 },
});
