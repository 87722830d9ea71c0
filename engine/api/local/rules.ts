import type { PackTest } from '../../authoring/test.ts';
import type { Watch } from '../../cases/imports/stage.ts';
import type { PackSummary } from '../../rules/packs/installed.ts';

export interface LocalRulesApi {
  /** Refuses a name that no installed pack has. */
  findPack(input: { name: string }): PackSummary;
  /** Checks a pack, or one rule's file, and runs its examples. The library plays no part. */
  testPack(input: { path: string }, watch: Watch): Promise<PackTest>;
}
