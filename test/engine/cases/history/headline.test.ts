import { expect, test } from 'vitest';
import { headlineText } from '../../../../cli/outcome.ts';
import { openWithoutRules, thawLibrary } from '../../../support/format-1.ts';
import { openLibrary, pullFailure } from '../../../support/library.ts';
import { wordOf } from '../../../support/many.ts';
import { knowledgeOf, podOf } from '../../../support/rules.ts';

const UNREADY = { id: 'test/unready', symptom: true, resources: [{ kind: 'Pod', failing: true, when: 'true' }] };
const JAMMED = { id: 'test/jammed', match: [{ all: 'widget jammed badly' }] };

test('a dismissed cause leaves the row and the filters, and its symptom does not take its place', async () => {
  const { add, call } = openLibrary({ knowledge: knowledgeOf(UNREADY, JAMMED) });
  const bundle = await add({
    'pod.json': podOf('web', { ready: false }),
    'a.log': '"widget jammed badly" pod="ns/web"\n',
  });
  await call('setVerdict', { bundle, about: JAMMED.id, verdict: 'dismissed', reason: 'A drill' });
  const { bundles, rules } = await call('queryLibrary', {});
  expect(bundles).toMatchObject([{ headline: null, dismissed: 1 }]);
  expect(headlineText(bundles[0]!)).toBe('[1 dismissed] No other cause found');
  expect([rules, (await call('queryLibrary', { rule: JAMMED.id })).bundles]).toEqual([[UNREADY.id], []]);
  await call('setVerdict', { bundle, about: JAMMED.id, verdict: null });
  expect(await call('listBundles', {})).toMatchObject([{ headline: { rule: JAMMED.id }, dismissed: 0 }]);
});

test('in a library of the first release, the next root cause heads the row', async () => {
  const { call } = openWithoutRules(thawLibrary('annotated/library'));
  const [{ id: bundle }] = await call('listBundles', {});
  const { verdicts } = await call('getAnnotations', { bundle });
  const [first, second] = (await call('getDiagnosis', { bundle })).findings.filter(
    ({ id, causedBy }) => !causedBy && !verdicts.some((it) => it.about === id && it.verdict === 'dismissed'),
  );
  const title = async () => (await call('listBundles', {}))[0]?.headline?.title;
  expect(await title()).toBe(first.title);
  await call('setVerdict', { bundle, about: first.id, verdict: 'dismissed', reason: 'Known' });
  expect(await title()).toBe(second.title);
});

test('a search of the library counts what it does not list', async () => {
  const { add, call } = openLibrary();
  const pods = Array.from({ length: 70 }, (_, index) => podOf(`web-${index}`));
  const bundle = await add({ 'pods.json': pods.join('\n') });
  for (let index = 0; index < 60; index++) await call('addNote', { bundle, text: `web ${wordOf(index)}` });
  const { hits, totals } = await call('searchLibrary', { text: 'web' });
  expect([hits.length, totals]).toEqual([
    100,
    { note: { count: 60, exact: true }, resource: { count: 70, exact: true } },
  ]);
});

test('"seen before" counts the cases that it does not list', async () => {
  const { add, call } = openLibrary();
  let bundle = '';
  for (let index = 0; index < 8; index++)
    bundle = await add({ 'k.log': pullFailure(`${wordOf(index)}.example.net`) }, { caseId: String(index) });
  const [seen] = Object.values(await call('getSeenBefore', { bundle }));
  expect([seen.length, seen[0].cases]).toEqual([5, 7]);
});
