import type { InputOf, Method, StoredBundle } from '../../engine/api/index.ts';
import { refresh } from '../api/queries.ts';
import { Callout, confirm, inform, toast } from '../components/index.ts';
import { formatBytes } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { currentLocation, navigate } from '../navigation/history.ts';
import { toPage } from '../navigation/location.ts';

/** What a note, pin or verdict changes. */
export const ANNOTATED: { refreshes: Method[] } = {
  refreshes: [
    'getDiagnosis',
    'getAnnotations',
    'getSeenBefore',
    'searchLibrary',
    'getReport',
    'listBundles',
    'queryLibrary',
  ],
};

/** Those that were analysed with other rules, and can still be opened. */
export async function staleBundles(): Promise<StoredBundle[]> {
  const { bundles } = await host.call('queryLibrary', { outOfDate: true });
  return bundles.filter(({ damage }) => !damage);
}

export async function reanalyze(bundles: StoredBundle[]): Promise<void> {
  for (const { id } of bundles) await host.call('startReanalysis', { bundle: id });
  await refresh('listImports');
}

export async function exportWithWarning(what: InputOf<'exportCase'>['what'], name: string): Promise<void> {
  const agreed = await confirm({
    title: 'caseId' in what ? `Export case ${name}` : `Export ${name}`,
    action: 'Export',
    body: (
      <div className="stack">
        <p>One file with the content, and all your notes and decisions. Drop it on Bundlescope on another machine.</p>
        <Callout tone="warning">
          <strong>It contains the raw bundle, with passwords and keys unmasked.</strong> To attach something to a
          ticket, save a report instead.
        </Callout>
      </div>
    ),
  });
  if (agreed && (await host.saveFrom(`${name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.bscase`, 'exportCase', { what }))) {
    toast(`${name} was exported.`);
  }
}

export async function deleteAfterAsking({ id, name, storedBytes }: StoredBundle): Promise<void> {
  const agreed = await confirm({
    title: `Delete ${name}?`,
    action: 'Delete',
    danger: true,
    body: (
      <p>
        Its content, findings, notes, pins and verdicts will be deleted permanently, which frees{' '}
        {formatBytes(storedBytes)}. Its case and your original file stay.
      </p>
    ),
  });
  if (!agreed) return;
  if ('bundle' in currentLocation()) navigate(toPage('library'), { replace: true });
  const { remarks } = await host.call('deleteBundles', { bundles: [id] }).finally(() => refresh());
  if (remarks.length > 0) inform(`${name} was deleted`, remarks);
  else toast(`${name} was deleted.`);
}
