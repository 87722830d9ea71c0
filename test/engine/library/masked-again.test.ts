import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../engine/store/sqlite.ts';
import { FROZEN_BUNDLE as bundle, openWithoutRules, thawLibrary } from '../../support/format-1.ts';
import { filesBelow, filesHolding } from '../../support/library.ts';

const LOGIN = 'svc:madeupword@harbor.example.test';
const KEY = 'fa4e1c'.repeat(8);

/** A library of the first release, with what that release let through. */
function leakingLibrary() {
  const folder = thawLibrary();
  const db = openDatabase(join(folder, 'library.db'), {});
  const analysis = JSON.parse(db.prepare('SELECT json FROM analyses').pluck().get());
  const [finding] = analysis.findings;
  const [step] = finding.steps;
  finding.title = `${LOGIN} is not trusted`;
  finding.subject = LOGIN;
  finding.evidence[0].text = 'curl -sku admin:madeupword https://nsx failed';
  step.template = { command: 'ping {{registry}}', values: { registry: LOGIN } };
  step.command = `ping ${LOGIN}`;
  db.prepare('UPDATE analyses SET json = ?').run(JSON.stringify(analysis));
  db.prepare('UPDATE findings SET title = ?').run(finding.title);
  db.prepare(`UPDATE bundles SET headline = json_set(headline, '$.title', ?)`).run(finding.title);
  db.prepare('UPDATE pins SET text = ?').run(KEY);
  const index = db.prepare('INSERT INTO entries (bundle_id, kind, ref, text) VALUES (?, ?, ?, ?)');
  index.run(bundle, 'finding', finding.id, finding.title);
  index.run(bundle, 'note', 'pin a:1', `trusted\n${KEY}`);
  db.close();
  return folder;
}

test('what the first release stored is masked by the rules of this one', async () => {
  const { call, folder } = openWithoutRules(leakingLibrary());
  const diagnosis = await call('getDiagnosis', { bundle });
  expect(diagnosis.findings[0]).toMatchObject({
    title: 'svc:[masked]@harbor.example.test is not trusted',
    steps: [{ command: "ping '<registry>'", placeholders: ['registry'] }],
  });
  const found = await call('searchLibrary', { text: 'trusted' });
  expect(found.hits).toHaveLength(2);
  const shown = [
    diagnosis,
    found,
    await call('fillSteps', { bundle, finding: diagnosis.findings[0].id, values: {} }),
    await call('listBundles', {}),
    await call('getAnnotations', { bundle }),
    await call('getReport', { bundle, format: 'json', redact: 'secrets' }),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/madeupword|fa4e1c/);
  for (const text of ['madeupword', KEY]) expect((await call('searchLibrary', { text })).hits).toEqual([]);
  expect(filesBelow(join(folder, 'backups'))).toHaveLength(1);
  for (const text of ['madeupword', KEY]) expect(filesHolding(folder, text)).toEqual([]);
});

test('a library of this format is masked again when the masker has changed, and only then', async () => {
  const first = openWithoutRules(thawLibrary());
  const pinned = async (change) => {
    first.context.library.db.exec(change);
    return (await openWithoutRules(first.folder).call('getAnnotations', { bundle })).pins[0].text;
  };
  expect(await pinned(`UPDATE pins SET text = '${KEY}'`)).toBe(KEY);
  expect(await pinned(`UPDATE settings SET json = '1' WHERE key = 'masking'`)).toBe('[masked]');
});
