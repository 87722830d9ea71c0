import { Square, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { KubeApi, StoredBundle } from '../../engine/api/index.ts';
import { LIBRARY_POLL_MS, refresh, useAction, useApi } from '../api/queries.ts';
import { Button, Callout, CopyButton, toast, toastError } from '../components/index.ts';
import { host } from '../host/index.ts';

/** It also ends when the engine is started again. */
function useServed(): KubeApi[] {
  return useApi('listKubeApis', {}, { poll: (all) => (all?.length ? LIBRARY_POLL_MS : false) }).data ?? [];
}

export function KubectlButton({ bundle }: { bundle: StoredBundle }): ReactNode {
  const start = useAction(
    async (id: string) => {
      const { exportLine } = await host.call('startKubeApi', { bundle: id });
      await refresh('listKubeApis');
      await host.copy(exportLine);
    },
    { onSuccess: () => toast('Copied. Paste it in a terminal, then run kubectl.'), onError: toastError },
  );
  return (
    <Button icon={SquareTerminal} isDisabled={bundle.damage !== null} onPress={() => start.mutate(bundle.id)}>
      kubectl
    </Button>
  );
}

export function KubectlBanner({ bundle }: { bundle: StoredBundle }): ReactNode {
  const served = useServed().find((it) => it.bundle === bundle.id);
  const stop = useAction((id: string) => host.call('stopKubeApi', { bundle: id }), {
    onSuccess(remarks) {
      for (const remark of remarks) toastError(remark);
      void refresh('listKubeApis');
    },
    onError: toastError,
  });
  if (!served) return null;
  const { exportLine, contexts } = served;
  return (
    <Callout
      tone="ok"
      action={
        <div className="row">
          <CopyButton text={exportLine} />
          <Button size="small" icon={Square} onPress={() => stop.mutate(bundle.id)}>
            Stop serving
          </Button>
        </div>
      }
    >
      Serving this bundle to kubectl, read-only: <code className="kubectl-line">{exportLine}</code>
      {contexts.length > 1 && (
        <p className="muted small">
          It has {contexts.length} clusters. <code>kubectl config get-contexts</code> lists them.
        </p>
      )}
    </Callout>
  );
}
