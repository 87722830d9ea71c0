import { describe, expect, test } from 'vitest';
import { headlineOf } from '../../../engine/model/index.ts';
import { pickFindings, standingFirst } from '../../../engine/report/pick.ts';
import { renderReport } from '../../../engine/report/render.ts';
import { toReport } from '../../../engine/report/report.ts';
import { analysis, cite, finding, FORMATS } from './analysis.ts';
import { schemaFaults } from './schema.ts';

const FULL = FORMATS.filter((format) => format !== 'summary');
const flat = (text) => text.replace(/\s+/g, ' ');
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const pattern = (id) => ({ id, pattern: `Pattern ${id}`, count: 2, firstSeen: null, lastSeen: null, evidence: [] });
const dismissal = (about) => ({ about, verdict: 'dismissed', reason: `Reason for ${about}.` });

/** With no `picked`, as `analyze` and `show` print it. */
function write(change, casework, format, picked?) {
  const whole = { ...toReport(analysis(change)), ...casework };
  return flat(renderReport(standingFirst(picked ? pickFindings(whole, picked) : whole), { format }));
}

describe.each(FULL)('%s', (format) => {
  const findings = [
    finding('root'),
    ...many(30, (n) => finding(`symptom${n}`, { causedBy: 'root' })),
    finding('deep', { causedBy: 'symptom0' }),
    finding('later', { state: 'latent' }),
    finding('remark', { severity: 'info' }),
    finding('over', { state: 'resolved' }),
    finding('overSymptom', { state: 'resolved', causedBy: 'over' }),
    finding('wrong'),
    finding('orphan', { causedBy: 'wrong' }),
    finding('wrongSymptom', { causedBy: 'root' }),
    finding('belowWrong', { causedBy: 'wrongSymptom' }),
  ];
  const unexplained = many(25, (n) => pattern(`pattern${n}`));
  const targets = [...findings, ...unexplained, { id: 'unlisted' }].map(({ id }) => id);
  const wrong = ['wrong', 'wrongSymptom', 'pattern20'];
  const writtenOn = { rule: 'a/b', title: 'Earlier title' };
  const casework = {
    verdicts: targets.map((about) => ({
      ...dismissal(about),
      verdict: wrong.includes(about) ? 'dismissed' : 'confirmed',
    })),
    notes: [null, ...targets].flatMap((about) => [
      { about, text: `Note on ${about}.` },
      { about, text: `Carried to ${about}.`, writtenOn },
      { about, text: `Once said of ${about}.`, writtenOn, verdict: 'dismissed' },
    ]),
    pins: many(30, (n) => ({ file: 'a.log', line: n + 1, text: `Pinned ${n}.`, comment: `Comment ${n}.` })),
  };
  const missing = (picked?) => {
    const text = write({ findings, unexplained }, casework, format, picked);
    return [
      ...casework.verdicts.map(({ reason }) => reason),
      ...casework.notes.map((note) => note.text),
      ...casework.pins.flatMap((pin) => [pin.text, pin.comment]),
    ].filter((words) => text.split(words).length !== 2);
  };

  test('holds every note, verdict and pin once, whatever it is on', () => {
    expect(missing()).toEqual([]);
  });

  test('drops only those on what is left out', () => {
    const words = (id) => ['Reason for', 'Note on', 'Carried to', 'Once said of'].map((lead) => `${lead} ${id}.`);
    expect(new Set(missing('undismissed'))).toEqual(new Set(wrong.flatMap(words)));
  });

  test('shows the lines that were added around any evidence, however late or folded', () => {
    const evidence = (id) => many(12, (n) => ({ ...cite(`${id} ${'x'.repeat(n)}`, `${id}.log`), line: 10 * n + 5 }));
    const context = findings.map(({ id }) => ({
      file: `${id}.log`,
      line: 115,
      indent: 0,
      before: [`Before ${id}.`],
      after: [],
    }));
    const text = write(
      { findings: findings.map((it) => ({ ...it, evidence: evidence(it.id) })) },
      { ...casework, context },
      format,
    );
    expect(context.filter(({ before }) => !text.includes(before[0]))).toEqual([]);
  });
});

describe('a symptom whose cause is dismissed', () => {
  const findings = [
    finding('disk', { severity: 'critical' }),
    finding('evicted', { causedBy: 'disk', severity: 'critical' }),
    finding('unready', { causedBy: 'evicted' }),
    finding('certificate'),
  ];
  const verdicts = [dismissal('disk')];

  describe.each([undefined, 'undismissed'])('with %s picked', (picked) => {
    test('never heads the report, which agrees with the window', () => {
      const { title } = headlineOf(toReport(analysis({ findings })).findings, verdicts);
      expect(title).toBe('Title of certificate');
      expect(write({ findings }, { verdicts }, 'summary', picked)).toContain(`Root cause: ${title}`);
      expect(write({ findings }, { verdicts }, 'text', picked)).toContain(`Start with 1: ${title}`);
      const json = JSON.parse(write({ findings }, { verdicts }, 'json', picked));
      expect(json.findings[0].title).toBe(title);
      expect(json.findings.find(({ id }) => id === 'evicted').causedBy).toBe('disk');
      expect(schemaFaults(json)).toEqual([]);
    });

    test.each(['text', 'markdown', 'html'])('is told apart from the root causes in %s', (format) => {
      const text = write({ findings }, { verdicts }, format, picked);
      expect(text).toContain('Found 1 active root cause. No cause is given for 1 symptom.');
      expect(text).toContain(
        picked ? '1 finding left out of this report, dismissed by the engineer.' : 'dismissed 1 finding',
      );
      expect(text).toMatch(
        /Cause of certificate.*Symptoms without their cause.*of evicted.*dismissed the cause.*of unready/i,
      );
    });

    test('leaves a report with no root cause, which does not call the system free of failures', () => {
      const text = write({ findings: findings.slice(0, 3) }, { verdicts }, 'summary', picked);
      expect(text).toContain('names no active root cause');
      expect(text).toContain('Title of evicted (symptom, critical, active)');
      expect(text).not.toMatch(/Root cause|No known failure/);
    });
  });

  test('stays under the root cause when only a symptom between them is dismissed', () => {
    for (const picked of [undefined, 'undismissed'])
      expect(write({ findings }, { verdicts: [dismissal('evicted')] }, 'text', picked)).toMatch(
        /Found 2 active root causes.*Explains - Title of unready/,
      );
  });

  test('is no root cause either when it is picked alone', () => {
    expect(write({ findings }, {}, 'text', ['evicted'])).toMatch(
      /no active root cause.*3 findings left out.*Its cause is left out/,
    );
  });

  test('is counted in a summary too, with dismissed patterns', () => {
    const casework = { verdicts: [...verdicts, dismissal('noise')] };
    expect(write({ findings, unexplained: [pattern('noise')] }, casework, 'summary', ['certificate'])).toContain(
      '3 findings left out of this report, 1 of them dismissed by the engineer. 1 error pattern left out',
    );
  });
});
