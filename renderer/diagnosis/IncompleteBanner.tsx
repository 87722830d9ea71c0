import type { ReactNode } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { Button, Callout } from '../components/index.ts';
import { navigate } from '../navigation/history.ts';
import { toBundle } from '../navigation/location.ts';

export function IncompleteBanner({ bundle }: { bundle: StoredBundle }): ReactNode {
  if (bundle.complete) return null;
  const details = (
    <Button size="small" onPress={() => navigate(toBundle(bundle.id, 'diagnosis', { view: 'overview' }))}>
      See what is missing
    </Button>
  );
  return (
    <Callout tone="warning" action={details}>
      <strong>This bundle is incomplete.</strong> Part of it could not be read, and the cause may be in that part.
    </Callout>
  );
}
