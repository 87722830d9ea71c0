import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { list } from 'tar';
import { controlsOf } from './support/controls.ts';
import type { DesktopApp } from './support/desktop-app.ts';
import { expect, SAMPLE_BUNDLE, test } from './support/fixtures.ts';
import { inSystemDialog } from './support/system-dialog.ts';

const PACK = join(SAMPLE_BUNDLE, '../format-1/ledger-1.0.0.tgz');

/** A library with a case and a pack, and the three ways to a Save dialog. */
async function prepared(app: DesktopApp) {
  const { page, button, pick, show } = controlsOf(app);
  const bundle = await show('shop');
  await app.call('setBundleCase', { bundle, caseId: '48211' });
  await app.call('addNote', { bundle, text: 'Asked for the CA' });
  const { pack } = (await app.call('previewPack', { path: PACK }))!;
  await app.call('installPack', { path: PACK, sha256: pack!.sha256! });
  await expect(button('Case 48211')).toBeVisible();
  const out = join(app.folder, 'out');
  mkdirSync(out);
  return {
    bundle,
    out,
    openRules: () => page.getByRole('navigation').getByRole('button', { name: 'Rules', exact: true }).click(),
    saveReport: () => page.getByRole('dialog').getByRole('button', { name: 'Save…' }).click(),
    exportCase: async () => {
      await pick('Export whole case…');
      await button('Export').click();
    },
    exportPack: () => button('Export ledger').click(),
  };
}

function membersOf(file: string) {
  const paths: string[] = [];
  list({ file, sync: true, onReadEntry: ({ path }) => void paths.push(path) });
  return paths;
}

test("a report, a case and a pack go out and come in through the system's own dialogs", async ({ app }) => {
  test.skip(process.platform !== 'linux', 'xdotool drives the dialogs of X11 only');
  const { bundle, out, saveReport, exportCase, exportPack, openRules } = await prepared(app);
  const { page, button, heading } = controlsOf(app);
  const [report, caseFile, pack] = ['report.html', 'case.bscase', 'pack.tgz'].map((name) => join(out, name));

  await button('Report').click();
  await inSystemDialog(app, null, saveReport);
  await inSystemDialog(app, report!, saveReport);
  await expect(page.getByText('The report was saved.')).toBeVisible();
  expect(readFileSync(report!, 'utf8')).toMatch(/^<!doctype html>[^]*shop\.example\.net[^]*<\/html>\s*$/i);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await inSystemDialog(app, null, exportCase);
  await expect(page.getByText('was exported')).toBeHidden();
  await inSystemDialog(app, caseFile!, exportCase);
  await expect(page.getByText('48211 was exported.')).toBeVisible();
  expect(membersOf(caseFile!)).toEqual(['bundlescope-case.json', `${bundle}/0`, `${bundle}/sha256`]);
  expect([report!, caseFile!].map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);

  await openRules();
  await inSystemDialog(app, pack!, exportPack);
  await expect(page.getByText('ledger was exported')).toBeVisible();
  expect(membersOf(pack!)).toContainEqual(expect.stringMatching(/pack\.yaml$/));
  expect(readdirSync(out).sort()).toEqual(['case.bscase', 'pack.tgz', 'report.html']);

  await app.call('deleteBundles', { bundles: [bundle] });
  await app.call('removePack', { name: 'ledger' });
  await page.reload();
  await expect(heading).toHaveText('Drop a support bundle');
  await inSystemDialog(app, null, () => app.menu('open-files'));
  expect(await app.call('listImports', {})).toEqual([]);
  await inSystemDialog(app, caseFile!, () => app.menu('open-files'));
  await expect(heading).toHaveText('shop');
  expect((await app.call('getAnnotations', { bundle })).notes).toMatchObject([{ text: 'Asked for the CA' }]);
  await inSystemDialog(app, pack!, () => app.menu('open-files'));
  await button('Install').click();
  await expect(page.getByText('ledger was installed')).toBeVisible();
  expect((await app.call('listRules', {})).rules.filter((rule) => rule.pack === 'ledger')).not.toEqual([]);
});

// The real dialog refuses a missing folder by itself, and root may write anywhere else, so here it is answered for.
test('a target that cannot be written is named, and each dialog suggests a name and asks before replacing', async ({
  app,
}) => {
  const { out, saveReport, exportCase, exportPack, openRules } = await prepared(app);
  const { page, button } = controlsOf(app);
  async function refused(filePath: string, why: string, action: () => Promise<unknown>) {
    const asked = await app.electron.evaluateHandle(({ dialog }, filePath) => {
      const options: { defaultPath: string; properties: string[] }[] = [];
      dialog.showSaveDialog = async (...args: unknown[]) => {
        options.push(args.at(-1) as (typeof options)[number]);
        return { canceled: false, filePath };
      };
      return options;
    }, filePath);
    await action();
    await expect(
      page.getByRole('alert').getByText(`${filePath} cannot be written: ${why}.`, { exact: true }),
    ).toBeVisible();
    await page.getByRole('alert').getByRole('button', { name: 'Dismiss' }).click();
    const [options] = await asked.jsonValue();
    expect(options!.properties).toContain('showOverwriteConfirmation');
    return basename(options!.defaultPath);
  }

  await button('Report').click();
  expect(await refused(join(out, 'gone/r.html'), 'its folder does not exist', saveReport)).toBe(
    'diagnosis-48211-shop.html',
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  mkdirSync(join(out, 'taken'));
  expect(await refused(join(out, 'taken'), 'it is a folder', exportCase)).toBe('48211.bscase');
  await openRules();
  expect(await refused(join(out, 'gone/p.tgz'), 'its folder does not exist', exportPack)).toBe('ledger-1.0.0.tgz');
  expect(readdirSync(out, { recursive: true })).toEqual(['taken']);
});
