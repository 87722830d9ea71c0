import { DatabaseZap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rebuilt } from '../../engine/api/index.ts';
import { refresh, useAction, useApi } from '../api/queries.ts';
import { Button, EmptyState, ErrorState, inform, Loading, toast, toastError } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';

/** An earlier "no damage" may be out of date. */
const RECHECK_MS = 5000;

function announce({ bundles, losses }: Rebuilt): void {
  const done = `The library was rebuilt with ${plural(bundles, 'bundle')}`;
  if (losses.length > 0) inform(`${done}, but not everything was recovered`, losses);
  else toast(`${done}, and nothing was lost.`);
  void refresh();
}

/** Offers a rebuild when damage is why the library cannot be read. */
export function LibraryFailure({ error }: { error: Error }): ReactNode {
  const damage = useApi('findLibraryDamage', {}, { poll: (found) => (found ? false : RECHECK_MS) });
  // This screen may be gone by the time of the answer, which must still be told.
  const rebuild = useAction(() => host.call('rebuildLibrary', {}), { onSuccess: announce, onError: toastError });
  if (damage.isPending) return <Loading />;
  if (!damage.data) return <ErrorState error={error} onRetry={() => void refresh()} />;
  if (rebuild.isPending) return <Loading label="Rebuilding the library…" />;
  const action = (
    <Button variant="primary" onPress={() => rebuild.mutate()}>
      Rebuild the library
    </Button>
  );
  return (
    <EmptyState icon={DatabaseZap} title="The library's index is damaged" action={action}>
      Each bundle is stored in its own file, so the index can be rebuilt. Cases and notes are recovered if they can be
      read, and a copy of the damaged index is kept.
    </EmptyState>
  );
}
