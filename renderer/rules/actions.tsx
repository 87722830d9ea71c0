import type { PackSummary } from '../../engine/api/index.ts';
import { refresh } from '../api/queries.ts';
import { Callout, confirm, inform, toast } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { reanalyze, staleBundles } from '../history/actions.tsx';
import { host } from '../host/index.ts';
import { PackContents } from './PackContents.tsx';

/** Says what was done to the rules, and offers to apply it to the stored bundles. */
export async function rulesChanged(done: string): Promise<void> {
  void refresh();
  const stale = await staleBundles();
  if (stale.length === 0) return toast(`${done}.`);
  const agreed = await confirm({
    title: done,
    action: `Reanalyse ${plural(stale.length, 'bundle')}`,
    cancel: 'Later',
    body: <p>Stored bundles keep their old findings until they are reanalysed. Notes, pins and verdicts stay.</p>,
  });
  if (agreed) await reanalyze(stale);
}

export async function exportPack({ name, version }: PackSummary): Promise<void> {
  const saved = await host.saveFrom(`${name}-${version}.tgz`, 'exportPack', { name });
  if (!saved) return;
  const { changed } = saved.output;
  if (changed.length === 0) return toast(`${name} was exported. Drop the file on Bundlescope to install it.`);
  inform(`${name} was exported`, [
    'Secrets, hosts or addresses were removed from these rules, so they may match more where they are installed:',
    ...changed,
  ]);
}

export async function deleteRule(rule: string): Promise<void> {
  const body = <p>It will be deleted permanently. To keep it, disable it instead.</p>;
  if (!(await confirm({ title: `Delete ${rule}?`, action: 'Delete', danger: true, body }))) return;
  await host.call('deleteRule', { rule });
  await rulesChanged('The rule was deleted');
}

export async function removePack(pack: PackSummary): Promise<void> {
  const { rules } = await host.call('listRules', {});
  const body = (
    <>
      {pack.local && (
        <Callout tone="warning">
          Its rules were written here. Unless you have exported them, they will be deleted permanently.
        </Callout>
      )}
      <PackContents pack={pack} rules={rules.filter((rule) => rule.pack === pack.name)} />
    </>
  );
  if (
    !(await confirm({
      title: `Remove the pack ${pack.name}, version ${pack.version}?`,
      action: 'Remove',
      danger: true,
      body,
    }))
  )
    return;
  await host.call('removePack', { name: pack.name });
  await rulesChanged(`${pack.name} was removed`);
}
