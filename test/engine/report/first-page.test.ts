import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PAGE_ROWS } from '../../../engine/report/formats/first-page/blocks.ts';
import { layoutOf } from '../../../engine/report/formats/layout.ts';
import { renderReport } from '../../../engine/report/render.ts';
import { toReport } from '../../../engine/report/report.ts';
import { analyzeFiles, analyzePath } from '../../support/analyze.ts';
import { SAMPLE } from '../../support/library.ts';
import { analysis, brokenObject, cite, clusterState, finding, step, write } from './analysis.ts';
import { strainingReports } from './pages.ts';

const APPENDIX = /^==== APPENDIX ====$|^# Appendix$|<header class="appendix">/m;
const flat = (text) => text.replace(/<style>.*<\/style>|<\/?[a-z][^>]*>/gs, ' ').replace(/\s+/g, ' ');

describe.each(['text', 'markdown', 'html'])('the first page in %s', (format) => {
  const pagesOf = async (change) => (await write(change, format)).split(APPENDIX).map(flat);

  test('gives the conclusion, impact, proof and fix, which the appendix does not repeat', async () => {
    const stateAtCollection = [clusterState([brokenObject('Pod shop/web-0', { finding: 'a' })])];
    const [first, appendix] = await pagesOf({ findings: [finding('a')], stateAtCollection });
    expect(first).toMatch(
      /Conclusion.*Title of a.*Cause of a.*Impact.*web-0: Pending.*2 of 3 nodes.*Proof.*Evidence of a.*Fix.*kubectl get pods/i,
    );
    expect(first).not.toMatch(/test\/a|\brules?\b|SHA-256|latent|confirmed/i);
    expect(appendix).not.toMatch(/Cause of a|Evidence of a|kubectl get pods/);
    expect(appendix).toMatch(/SHA-256.*The first page shows its cause and steps.*logs\/app.log:12/);
  });

  test.each([
    [
      'nothing found',
      {},
      /not prove that the system is healthy.*impact is not known.*3 of 40 checks.*No fix is proposed/,
    ],
    [
      'an incomplete bundle',
      { bundle: { complete: false } },
      /could not be read.*No known failure.*Collect the bundle again/,
    ],
    [
      'broken objects with no cause',
      { stateAtCollection: [clusterState([brokenObject('Pod a/b')])] },
      /1 object reported a failure.*Pod a\/b/,
    ],
    [
      'what is over',
      { findings: [finding('a', { state: 'resolved' })] },
      /No known failure is active.*1 earlier problem/,
    ],
    [
      'what lies ahead',
      { findings: [finding('a', { state: 'latent' })] },
      /No known failure is active.*Title of a.*not yet caused/,
    ],
    ['a likely cause', { findings: [finding('a', { confidence: 'likely' })] }, /does not prove it/],
    ['a possible cause', { findings: [finding('a', { confidence: 'possible' })] }, /only a possibility/],
    [
      'several causes',
      { findings: [finding('a'), finding('b')] },
      /1 other problem, which the fix below may not solve.*Title of b/,
    ],
    ['a pack’s steps', { findings: [finding('a', { pack: 'acme' })] }, /author of the pack acme wrote these steps/],
    ['an unknown platform', { findings: [finding('a', { platform: null })] }, /does not show the platform/],
  ])('is honest about %s', async (_, change, said) => {
    expect((await pagesOf(change))[0]).toMatch(said);
  });

  test('names the routes of a long fix, and leaves its changing steps to the appendix', async () => {
    const steps = ['left', 'middle', 'right'].flatMap((route) =>
      [1, 2, 3, 4].map((n) =>
        step({ text: `Wipe ${route} ${n}. ${'Mind it. '.repeat(30)}`, risk: 'destructive', route, command: 'wipe' }),
      ),
    );
    const [first, appendix] = await pagesOf({ findings: [finding('a', { steps })] });
    expect(first).toMatch(
      /12 steps in all. Some destroy data.*only one.*left.*middle.*right.*finding 1 in the appendix/,
    );
    expect(first).not.toMatch(/wipe/i);
    expect(appendix.match(/Wipe \w+ \d/g)).toHaveLength(12);
  });

  test('is followed by an appendix that gives the same cause and steps once', async () => {
    const same = { cause: 'One cause.', steps: [step({ command: 'kubectl get leases' })] };
    const [, appendix] = await pagesOf({ findings: [finding('a'), finding('b', same), finding('c', same)] });
    expect(appendix.match(/One cause|get leases/g)).toHaveLength(2);
    expect(appendix).toContain('Its cause is the same as in finding 2. Its steps are the same as in finding 2.');
  });
});

test('a long line is quoted where it bears on the conclusion', async () => {
  const line = `${'wrapper: '.repeat(60)}pool "Night-Shift" is invalid ${'key=value '.repeat(60)}`;
  const findings = [finding('a', { title: 'Pool Night-Shift has a bad name', evidence: [cite(line)] })];
  expect((await write({ findings }, 'text')).split(APPENDIX)[0]).toMatch(/\| … wrapper.*"Night-Shift" is invalid.*…\n/);
});

test('a long name in the title does not keep the error out of the quotation', async () => {
  const line = `pull from https://mirror-1.long-name.example.net/${'blobs/'.repeat(80)}: 429 Too Many Requests ${'see '.repeat(60)}`;
  const words = { title: 'mirror-1.long-name.example.net limits us', cause: 'It answers 429 Too Many Requests.' };
  const findings = [finding('a', { ...words, evidence: [cite(line)] })];
  expect((await write({ findings }, 'text')).split(APPENDIX)[0]).toMatch(/\| ….*429 Too Many Requests/);
});

test('print warns against pasting a command that is wider than the paper', async () => {
  const htmlWith = (command) => write({ findings: [finding('a', { steps: [step({ command })] })] }, 'html');
  expect(await htmlWith(`kubectl delete pods ${'-l a=b '.repeat(20)}`)).toContain('Do not paste this from a PDF');
  expect(await htmlWith('kubectl get pods\n'.repeat(9))).not.toContain('Do not paste');
});

test('the first page of a real diagnosis has none of our own terms, whichever finding leads', async () => {
  const report = toReport(await analyzePath(SAMPLE));
  const crash = { 'app.log': '2026-02-03T10:00:00Z FATAL failed to open the ledger: the seal is broken\n' };
  const unknown = toReport(await analyzeFiles(crash)).findings;
  expect(unknown.map(({ rule }) => rule)).toEqual(['general/unknown-error']);
  for (const it of [...report.findings, ...unknown]) {
    const [first] = renderReport({ ...report, findings: [{ ...it, causedBy: null }] }, { format: 'text' }).split(
      APPENDIX,
    );
    expect(first).not.toContain(it.rule);
    expect(flat(first)).not.toMatch(/\brule\b|innermost|latent|headline/i);
  }
});

test('the first page keeps to its room, cuts no command, and gives no step without all before it', () => {
  fc.assert(
    fc.property(strainingReports, ({ steps, change, casework }) => {
      const report = { ...toReport(analysis(change)), ...casework };
      expect(layoutOf(report).first.rows).toBeLessThanOrEqual(PAGE_ROWS);

      const [first, appendix] = renderReport(report, { format: 'text' }).split(APPENDIX);
      expect(first.trimEnd().split('\n').length).toBeLessThanOrEqual(60);
      const shown = steps.filter((_, index) => first.includes(`Begin${index}`));
      expect(shown).toEqual(steps.slice(0, shown.length));
      for (const [index, { expect: wanted }] of shown.entries())
        expect([first.includes(`End${index}`), first.includes(`Want${index}`)]).toEqual([true, wanted !== null]);
      if (change.findings[0].state === 'resolved') return;
      const commands = steps.flatMap(({ command }) => command ?? []);
      const [withThem, without] = /\brun\d/.test(first) ? [first, appendix] : [appendix, first];
      expect(commands.filter((it) => !withThem.includes(it))).toEqual([]);
      expect(without).not.toMatch(/\br[au]n\d/);
    }),
    { seed: 7, numRuns: 120 },
  );
});
