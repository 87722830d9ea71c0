import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Finding, Step } from '../../engine/api/index.ts';
import { describeMatches, parseFocus } from '../../renderer/diagnosis/focus.ts';
import { type Judged, keyOf, outlineOf, rowsOf, selectedEntry } from '../../renderer/diagnosis/outline.ts';
import { collectScriptOf, runbookOf } from '../../renderer/diagnosis/scripts.ts';
import { verdictOf } from '../../renderer/diagnosis/verdict.ts';

const finding = (id: string, rest: object = {}) =>
  ({
    id,
    title: id,
    subject: id,
    cause: id,
    state: 'active',
    severity: 'error',
    confidence: 'confirmed',
    causedBy: null,
    references: [],
    ...rest,
  }) as unknown as Finding;
const report = (findings: Finding[], rest: object = {}) =>
  ({
    bundle: { complete: true, objects: 40 },
    coverage: { applicable: 90, total: 100 },
    findings,
    unexplained: [],
    alerts: [],
    articles: [],
    dismissed: new Set(),
    totals: { unexplained: { count: 0, exact: true }, alerts: { count: 0, exact: true } },
    notChecked: [],
    ...rest,
  }) as unknown as Judged;

describe('the list of findings', () => {
  const story = report([
    finding('cni'),
    finding('nodes', { causedBy: 'cni' }),
    finding('pods', { causedBy: 'nodes' }),
    finding('proxy', { state: 'latent' }),
    finding('restart', { state: 'resolved' }),
  ]);
  const keys = (selected: string, folds = {}) =>
    rowsOf(outlineOf(story), folds, selected).map(({ node, depth }) => `${depth} ${node.key}`);

  test('puts symptoms under their cause, and folds what is over', () => {
    expect(keys('overview')).toEqual([
      '0 overview',
      '0 Root causes',
      '1 finding cni',
      '2 finding nodes',
      '0 At risk',
      '1 finding proxy',
      '0 Resolved',
    ]);
  });

  test('unfolds the way to the selection, unless the user folded it', () => {
    expect(keys('finding pods')).toContain('3 finding pods');
    expect(keys('finding restart')).toContain('1 finding restart');
    expect(keys('finding restart', { Resolved: false })).not.toContain('1 finding restart');
  });

  test('with a complaint, unfolds the way to what matches, and opens on an unexplained error if only that does', () => {
    const focused = (findings: string[], unexplained: string[]) =>
      report(story.findings, { unexplained: [{ id: 'p' }], focus: { findings, unexplained } });
    const marked = rowsOf(outlineOf(focused(['pods', 'restart'], ['p'])), {}, 'overview').filter(
      ({ node }) => node.matches,
    );
    expect(marked.map(({ node }) => node.key)).toEqual(['finding pods', 'finding restart', 'unexplained p']);
    expect(keyOf(selectedEntry(focused(['pods'], ['p']), {}))).toBe('finding cni');
    expect(keyOf(selectedEntry(focused([], ['p']), {}))).toBe('unexplained p');
    const quiet = report([finding('old', { state: 'resolved' })], { focus: { findings: [], unexplained: [] } });
    expect(keyOf(selectedEntry(quiet, { focus: 'zebra' }))).toBe('overview');
  });

  test('opens on the headline, but never on a failure that is over', () => {
    expect(keyOf(selectedEntry(story, { finding: 'gone' }))).toBe('finding cni');
    expect(keyOf(selectedEntry(report([finding('old', { state: 'resolved' })]), {}))).toBe('overview');
  });
});

test.each([
  [report([finding('a'), finding('b', { causedBy: 'a' })]), '1 root cause found'],
  [report([finding('a', { severity: 'info' }), finding('b', { causedBy: 'a' })]), '1 root cause found'],
  [report([finding('a', { state: 'latent' })]), 'No active root cause found, but the system is at risk'],
  [report([]), 'No known failure found'],
  [report([], { coverage: { applicable: 9, total: 100 } }), 'No known failure found, but little could be checked'],
  [report([], { bundle: { complete: false, objects: 40 } }), 'No known failure found, but little could be checked'],
  [report([], { bundle: { complete: true, objects: 0 } }), 'No known failure found, but little could be checked'],
])('verdict %#', (given, title) => {
  expect(verdictOf(given).title).toBe(title);
});

test.each([
  ['  ', undefined],
  ['etcd slow', { text: 'etcd slow' }],
  ['slow since the upgrade', { text: 'slow since the upgrade' }],
  ['09:00', { since: Date.parse('2026-01-30T09:00Z') }],
  ['web-0 since 23:00', { text: 'web-0', since: Date.parse('2026-01-29T23:00Z') }],
])('the complaint "%s"', (typed, expected) => {
  expect(parseFocus(typed, '2026-01-30T11:40:00Z')).toEqual(expected);
});

describe.skipIf(process.platform === 'win32')('in a POSIX shell', () => {
  const run = (input: string) => spawnSync('sh', { input, encoding: 'utf8' });
  const hostile = fc.string({
    unit: fc.constantFrom(
      '\n',
      '\r',
      "'",
      '"',
      '\\',
      ' ',
      '`echo ran`',
      '$(echo ran)',
      'echo ran',
      '\nEND_OF_RUNBOOK\n',
      'x'.repeat(120),
    ),
  });

  test('a runbook that is run whole runs nothing, and holds each command as it is', () => {
    const property = fc.property(hostile, (text) => {
      const command = `echo ran <<'EOF'\n${text}\nEOF`;
      const step: Step = {
        text,
        command,
        runOn: text,
        risk: 'destructive',
        route: text,
        expect: text,
        placeholders: [],
      };
      const runbook = runbookOf(text, finding(text), [step]);
      expect(runbook).toContain(`\n${command}\n`);
      expect(run(runbook)).toMatchObject({
        status: 0,
        stdout: '',
        stderr: expect.stringMatching(/^Nothing was run[^\n]*\n$/),
      });
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });

  test('the script for what was not checked runs each command once, and none of its prose', () => {
    const property = fc.property(hostile, (missing) => {
      const items = ['one', 'two', 'one'].map((word) => ({ rule: 'a/b', missing, collect: `echo ${word}` }));
      expect(run(collectScriptOf(items))).toMatchObject({ stdout: 'one\ntwo\n', stderr: '' });
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

test('the complaint box says what matches, and what does not', () => {
  expect(describeMatches({ findings: [], unexplained: [], missingWords: ['zebra'] })).toMatch(/^Nothing matches/);
  expect(describeMatches({ findings: ['a', 'b'], unexplained: ['p'], missingWords: ['zebra'] })).toBe(
    'Ranked first: 2 findings and 1 unexplained error. Nothing mentions “zebra”.',
  );
});
