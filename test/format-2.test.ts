import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CASE_FILE_VERSION } from '../engine/cases/case-file/detect.ts';
import { LIBRARY_MIGRATIONS } from '../engine/library/schema.ts';
import { BUNDLE_MIGRATIONS } from '../engine/store/schema.ts';
import { knowledge } from './support/analyze.ts';
import { openWithoutRules, thawLibrary } from './support/format-1.ts';
import { openLibrary } from './support/library.ts';

type Engine = ReturnType<typeof openLibrary>;

const FORMAT_2 = fileURLToPath(new URL('../fixtures/format-2', import.meta.url));
const bundle = '815815e39b53';
const GATE = { file: 'gate.log', line: 8001 };
const ARTICLE = { title: 'The gate does not open on a hot day' };
const thawed = () => thawLibrary('library', FORMAT_2);

async function finished(ask) {
  for (;;) {
    const answer = await ask();
    if ('result' in answer) return answer.result;
  }
}

async function expectWhole({ call }: Engine) {
  expect(await call('listBundles', {})).toMatchObject([
    { id: bundle, name: 'Both depots', caseId: '51730', files: 13, zone: 'Europe/Zurich', year: 2026, damage: null },
  ]);
  expect(await call('listLateFiles', { bundle })).toMatchObject([{ name: GATE.file }]);

  const { notes, pins, verdicts } = await call('getAnnotations', { bundle });
  expect([notes.length, pins.length, verdicts.length]).toEqual([8, 3, 6]);
  expect(pins).toContainEqual(expect.objectContaining({ ...GATE, comment: 'The first sign.' }));
  const onEarlier = notes.find(({ text }) => text === 'Both depots got the same release.');
  expect(onEarlier?.writtenOn).toMatchObject({ title: 'router keeps crashing (south)', successors: { length: 2 } });

  const { findings } = await call('getDiagnosis', { bundle });
  expect(findings[0]).toMatchObject({
    title: 'The east gate overheats',
    evidence: [GATE],
    steps: [{ command: 'gatectl restart east' }],
  });
  const { decisions } = await call('getDecisions', { bundle });
  expect(decisions).toMatchObject([{ kind: 'headline', about: findings[0].id }, { kind: 'detached' }]);
  expect(findings.find(({ id }) => id === decisions[1].about)).toMatchObject({ causedBy: null });

  // These two go by the stored index of the log's blocks.
  const { files } = await call('searchBundle', { bundle, query: { text: 'barrier motor' } });
  expect(files).toMatchObject([{ file: GATE.file, hits: [{ line: GATE.line }] }]);
  const time = Date.parse('2026-03-02T07:13:20Z');
  expect(await finished(() => call('findTime', { bundle, file: GATE.file, time }))).toEqual({ line: GATE.line, time });
}

it('every format that is written has a frozen sample', () => {
  const latest = Math.max(LIBRARY_MIGRATIONS.length, BUNDLE_MIGRATIONS.length, CASE_FILE_VERSION);
  expect(readdirSync(join(FORMAT_2, '..'))).toContain(`format-${latest}`);
});

describe('a library of format 2', () => {
  it('gives back its content, diagnosis, decisions and article', async () => {
    const engine = openWithoutRules(thawed());
    expect(await engine.call('findLibraryDamage', {})).toBeNull();
    await expectWhole(engine);
    expect(await engine.call('listArticles', { text: 'fan' })).toMatchObject({ articles: [ARTICLE] });
    for (const format of ['text', 'json', 'markdown', 'html'] as const) {
      const { text } = await engine.call('getReport', { bundle, format, redact: 'secrets' });
      for (const words of ['The east gate overheats', 'mirror.example', ARTICLE.title]) expect(text).toContain(words);
    }
  });

  it('has the tables of a new one, which fails if a released migration is edited', async () => {
    const schemasOf = ({ context }: Engine, id: string) =>
      [context.library.db, context.store(id).db].map((db) =>
        db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all(),
      );
    const fresh = openWithoutRules();
    const id = await fresh.add({ 'a.log': 'a line\n' });
    expect(schemasOf(openWithoutRules(thawed()), bundle)).toEqual(schemasOf(fresh, id));
  });

  it('keeps all of it through a new analysis, which uses the stored index of the articles', async () => {
    const engine = openLibrary({ libraryDir: thawed(), knowledge });
    expect(await engine.ended(await engine.call('startReanalysis', { bundle }))).toMatchObject({ status: 'done' });
    await expectWhole(engine);
    expect(await engine.call('getDiagnosis', { bundle })).toMatchObject({ articles: [ARTICLE] });
  });
});

it('imports a case of format 2, and its exported article', async () => {
  const engine = openLibrary({ knowledge });
  const paths = [join(FORMAT_2, 'team.bsarticles')];
  expect(await engine.call('addArticles', { paths })).toMatchObject({ added: 1, problems: [] });
  expect(await engine.open(join(FORMAT_2, '51730.bscase'))).toMatchObject({ status: 'done', bundle });
  await expectWhole(engine);
  expect(await engine.call('getDiagnosis', { bundle })).toMatchObject({ articles: [ARTICLE] });
});
