import { execFileSync } from 'node:child_process';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { renderReport } from '../../../engine/report/render.ts';
import { toReport } from '../../../engine/report/report.ts';
import { analysis, cite, finding, FORMATS, POSITIONS, step, write } from './analysis.ts';

const FOR_PEOPLE = FORMATS.filter((format) => format !== 'json');
const FULL = FOR_PEOPLE.filter((format) => format !== 'summary');
const markdown = new MarkdownIt({ html: true, linkify: true });
const flat = (text) => text.replace(/\s+/g, ' ');
const inOrder = (...parts) => new RegExp(parts.join('.*'), 'is');

test('a report has none of the fields that are only stored', () => {
  const [shown] = toReport(analysis({ findings: [finding('a')] })).findings;
  expect(Object.keys(shown).filter((key) => /about|backed|priority/.test(key))).toEqual([]);
  expect(shown.steps[0]).not.toHaveProperty('template');
});

describe.each(FOR_PEOPLE)('%s', (format) => {
  test('says that the input was incomplete before it names a cause', async () => {
    const notices = [{ code: 'truncated', file: 'a.tgz', text: 'It ends early.' }];
    const text = await write({ bundle: { complete: false }, notices, findings: [finding('a')] }, format);
    expect(text).toMatch(inOrder('Part of the input could not be read', 'Title of a'));
    expect(await write({ notices: [{ ...notices[0], code: 'unparsed' }] }, format)).not.toContain('Part of the input');
  });

  test('never lets nothing found read as healthy', async () => {
    const findings = [finding('old', { state: 'resolved' }), finding('note', { severity: 'info' })];
    expect(flat(await write({ findings }, format))).toMatch(
      /does not prove that the system is healthy\..*3 of 40 rules had input/,
    );
  });
});

describe.each(FULL)('%s', (format) => {
  test('folds symptoms under their cause, and keeps latent and resolved findings apart', async () => {
    const findings = [
      finding('old', { state: 'resolved' }),
      finding('later', { state: 'latent' }),
      finding('deep', { causedBy: 'symptom' }),
      finding('symptom', { causedBy: 'root' }),
      finding('root'),
    ];
    const text = await write({ findings }, format);
    expect(text).toContain('Found 1 active root cause and 1 problem that may cause a failure later.');
    expect(text).toMatch(
      inOrder(
        'Cause of root',
        'Root causes',
        'explains',
        'Title of symptom',
        'Title of deep',
        'At risk',
        'Title of later',
        'Resolved',
        'Title of old',
      ),
    );
  });

  test('shows routes as alternatives, with risk, place and what to fill in', async () => {
    const steps = [
      step({ text: 'First.' }),
      step({ text: 'Left one.', route: 'left', risk: 'destructive', command: 'rm {{file}}' }),
      step({ text: 'Right one.', route: 'right' }),
      step({ text: 'Left two.', route: 'left' }),
      step({ text: 'Last.', expect: 'It is Ready.' }),
    ];
    expect(await write({ findings: [finding('a', { steps })] }, format)).toMatch(
      inOrder(
        'First',
        'Follow only one',
        'Route A: left',
        'Left one',
        'destructive',
        'the Supervisor',
        'Fill in first',
        'Left two',
        'Route B: right',
        'Right one',
        'on any route',
        'Last',
        'It is Ready',
      ),
    );
  });

  test('gives what was not checked as one script, and alerts as context', async () => {
    const need = (rule, kind) => ({ rule, missing: `${kind} objects`, collect: `kubectl get ${kind}` });
    const notChecked = [need('a', 'nodes'), need('b', 'pods'), need('c', 'nodes')];
    const alerts = [{ name: 'DiskFull', severity: 'warning', text: 'Full.', since: null, evidence: [] }];
    const text = await write({ notChecked, alerts }, format);
    expect(text.match(/kubectl get.*\nkubectl get \w+|kubectl get \w+/g)).toEqual([
      'kubectl get nodes\nkubectl get pods',
    ]);
    expect(text).toMatch(inOrder('context, not findings', 'DiskFull'));
  });
});

test.skipIf(process.platform === 'win32')('a here-document pastes from a narrow text report', async () => {
  const body = `kind: Secret\nstringData:\n  overlay.yaml: |\n    ${'long '.repeat(30)}line\n\n    token: none-at-all`;
  const steps = [step({ command: `cat <<'EOF'\n${body}\nEOF` })];
  const text = await write({ findings: [finding('a', { steps })] }, 'text', { width: 50 });
  const [pasted] = /^cat <<.*^EOF$/ms.exec(text);
  expect(execFileSync('sh', ['-c', pasted], { encoding: 'utf8' })).toBe(`${body}\n`);
});

test('colour is only added when asked for, and changes nothing else', async () => {
  const [plain, coloured] = await Promise.all(
    [false, true].map((color) => write({ findings: [finding('a')] }, 'text', { color })),
  );
  expect(coloured).not.toBe(plain);
  expect(coloured.replaceAll('\x1b', '␛').replace(/␛\[[\d;]+m/g, '')).toBe(plain);
});

test('neighbouring evidence shares one excerpt, with each line once', () => {
  const at = (line) => ({ ...cite(`cited ${line}`), line, time: null });
  const around = (line) => ({
    file: 'logs/app.log',
    line,
    indent: 2,
    before: [`line ${line - 1}`],
    after: [`line ${line + 1}`],
  });
  const report = {
    ...toReport(analysis({ findings: [finding('a', { evidence: [9, 8, 20].map(at) })] })),
    context: [9, 8, 20].map(around),
  };
  const [, appendix] = renderReport(report, { format: 'markdown' }).split('# Appendix');
  expect(appendix.match(/(?<=```text\n)[^`]*/g)).toEqual([
    '   7 | line 7\n>  8 |   cited 8\n>  9 |   cited 9\n  10 | line 10\n',
    '  19 | line 19\n> 20 |   cited 20\n  21 | line 21\n',
  ]);
});

test('a repeated log line makes way for evidence that says something new', async () => {
  const evidence = [
    ...Array.from({ length: 9 }, (_, index) => cite(`retry ${index}`)),
    cite(`${'wrapper: '.repeat(200)}disk full`),
  ];
  const text = await write({ findings: [finding('a', { evidence })] }, 'text');
  expect(text).toContain('Evidence (2 of 10 cited lines)');
  expect(text).toContain('disk full');
});

test('a summary fits a ticket comment however much was found', async () => {
  const long = 'word '.repeat(2000);
  const findings = Array.from({ length: 200 }, (_, index) =>
    finding(`f${index}`, { title: long, cause: long, subject: long, evidence: [cite(long)] }),
  );
  expect((await write({ findings }, 'summary')).length).toBeLessThan(2500);
});

describe.each(Object.entries(POSITIONS))('text in the %s', (_, place) => {
  const tagsOf = (html) => new Set(html.match(/<(?!span class="mask")[a-z][\w-]*/gi));

  test('sends the terminal no control character', () => {
    const report = toReport(analysis(place('a\x1b]0;title\x07b\x1b[2Jc\x9b1md\re\u202ef\x08')));
    for (const format of FORMATS)
      expect(renderReport(report, { format }).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test.each([
    '</code></pre></title></style><script>alert(1)</script><img src=x> &lt; "\' onclick=x',
    'a\n```\n<img src=x>\n````\n# heading\n\n![i](http://a.example/i.png)',
    '[link](javascript:x) <http://a.example> see http://a.example *b* _c_ ~~d~~ `e` \\',
    '[masked](//a.example)',
    '[host-1]: a.example',
    '1. item',
    '# heading',
    '---',
  ])('stays text in HTML and Markdown: %j', async (hostile) => {
    // A quotation of several lines is given again in the appendix.
    const plain = hostile.includes('\n') ? 'plain\nplain' : 'plain';
    expect(tagsOf(await write(place(hostile), 'html'))).toEqual(tagsOf(await write(place(plain), 'html')));
    const [read, expected] = await Promise.all(
      [hostile, plain].map(async (text) => markdown.render(await write(place(text), 'markdown')).match(/<\w+/g)),
    );
    expect(read).toEqual(expected);
  });
});

test('the HTML report loads nothing and runs nothing', async () => {
  const references = [{ title: 'Guide', url: 'javascript:alert(1)' }];
  const html = await write({ findings: [finding('a', { references })] }, 'html');
  expect(html).toContain("default-src 'none'");
  expect(html).toContain('<svg');
  expect(html).not.toMatch(/<script|<link|src=|url\(|@import|href="[^#]/);
});
