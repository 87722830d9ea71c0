import type { LocalRulesApi } from '../../../api/index.ts';
import { findPack } from '../../../authoring/change.ts';
import type { EngineContext } from '../../../cases/context.ts';

export default (context: EngineContext): LocalRulesApi => ({
  findPack: ({ name }) => findPack(context.library, name),
  testPack: async ({ path }, { signal = new AbortController().signal }) =>
    (await import('../../../authoring/test.ts')).testPath(path, context.builtIn(), signal),
});
