import type { ReactNode } from 'react';
import type { Finding, StoredBundle } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Callout, Select } from '../components/index.ts';

/** Corrects the platform of the cluster that a finding is in. */
export function PlatformChoice({ bundle, finding }: { bundle: StoredBundle; finding: Finding }): ReactNode {
  const { platform: found, cluster } = finding;
  const own = bundle.clusterPlatforms?.find((it) => it.cluster === cluster)?.platform;
  const set = cluster === undefined ? bundle.platform : own;
  const { data: platforms = [] } = useApi('listPlatforms', {});
  const change = useApiMutation('changeBundleSettings', { refreshes: ['listImports'] });
  const source = cluster !== undefined && bundle.platform ? 'as set for the bundle' : 'from the bundle';
  const automatic = set ? `Automatic, ${source}` : found ? `${found}, ${source}` : 'Unknown';
  return (
    <>
      <Select
        label={cluster === undefined ? 'Platform' : `Platform of ${cluster}`}
        className="platform-choice"
        options={[{ id: 'auto', label: automatic }, ...platforms.map(({ id, name }) => ({ id, label: name }))]}
        value={set ?? 'auto'}
        onChange={(id) =>
          change.mutate({ bundle: bundle.id, platform: cluster === undefined ? id : `${cluster}=${id}` })
        }
      />
      {found === null && (
        <Callout tone="warning">
          The steps differ between platforms. Choose the platform of the cluster, which analyses the bundle again, or
          choose its route.
        </Callout>
      )}
    </>
  );
}
