import { setImmediate } from 'node:timers/promises';
import { version } from '../../../package.json';
import { changedSettings, sameSettings } from '../../layout/settings.ts';
import { bundleFile, type BundleRow, bundleRow, isDamaged, isOutOfDate, summaryOf } from '../../library/bundles.ts';
import { runningChecksum } from '../../library/file-checksum.ts';
import { bundlesWithIntake } from '../../library/intakes.ts';
import { bundleIdOf } from '../../pipeline/analyze.ts';
import { hashInputs, type ListedInputs } from '../../unpack/identify.ts';
import type { EngineContext } from '../context.ts';
import type { StagePlan } from './stage.ts';

const PARTS_PER_TURN = 64;

export const conditionsOf = (context: EngineContext): string => JSON.stringify([version, context.limits()]);

async function isAsWritten(file: string, checksum: number, signal: AbortSignal | undefined): Promise<boolean> {
  let [sum, parts] = [0, 0];
  try {
    for (sum of runningChecksum(file)) {
      if (++parts % PARTS_PER_TURN === 0) await setImmediate();
      if (signal?.aborted) break;
    }
  } catch {
    // The full import finds out what is wrong, and repairs it or says so.
    return false;
  }
  signal?.throwIfAborted();
  return sum === checksum;
}

/**
 * The stored bundle that these inputs are, if importing them could change nothing: it is undamaged and its analysis is
 * current. They are hashed only if such a bundle came from inputs of the same sizes, so a first import reads them once.
 */
export async function findStored(
  context: EngineContext,
  listed: ListedInputs,
  { settings, signal, onProgress }: Pick<StagePlan, 'settings' | 'signal' | 'onProgress'>,
): Promise<BundleRow | undefined> {
  const { library } = context;
  if (!library.exists || listed.sizes === null) return undefined;
  const checksums = bundlesWithIntake(library, { conditions: conditionsOf(context), sizes: listed.sizes });
  const currentRow = (id: string): BundleRow | undefined => {
    const row = bundleRow(library, id);
    if (!row || isDamaged(library, row) || isOutOfDate(row, context.knowledge().version)) return undefined;
    return sameSettings(summaryOf(row), changedSettings(summaryOf(row), settings)) ? row : undefined;
  };
  if (![...checksums.keys()].some(currentRow)) return undefined;

  const hashes = await hashInputs(listed, {
    limits: context.limits(),
    signal,
    // No share of the whole is known, as the import may end after this or only begin.
    onProgress: (done, total) => onProgress?.({ stage: 'storing', done, total, fraction: null, file: null }),
  });
  const id = bundleIdOf(hashes);
  const [row, checksum] = [currentRow(id), checksums.get(id)];
  if (!row || checksum === undefined) return undefined;
  return (await isAsWritten(bundleFile(library, row), checksum, signal)) ? row : undefined;
}
