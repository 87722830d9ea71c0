import { expect, it } from 'vitest';
import { unwrapped } from '../../../../engine/read/text/unwrap.ts';
import { textFile } from '../structure/read.ts';

function joined(rows) {
  const file = unwrapped(textFile(rows.join('\n')), { line: 1, endLine: rows.length });
  return rows.map((row, index) => file?.line(index + 1) ?? row).filter(Boolean);
}

const ERROR = "Error: Instance group 'ledger' refers to a persistent disk type that does not exist: 'large'";
const full = (start, end) => start.padEnd(90 - end.length, ' and so on') + end;

it.each([
  [
    'one error behind two prefixes',
    ['Task 7 | 10:00:00 | Preparing', `${' '.repeat(18)}L ${ERROR}`, `Task 7 | 10:00:01 | ${ERROR}`, '', 'Done'],
  ],
  ['one error behind two names', [`ledger/0: ${ERROR}`, `broker/0: ${ERROR}`, 'exit code 1']],
  ['two sentences', [full('The first disk', 'is full.'), full('Another host', 'does not answer.'), 'Exit code 1']],
  [
    'two lines that start as others do',
    [
      '[worker-1] ok',
      full('[worker-2] one', 'failed'),
      '[worker-3] ok',
      full('[worker-4] two', 'was lost'),
      '[worker-5] ok',
    ],
  ],
  [
    'the padded rows of a table',
    [
      ['host', 'state', 'why'],
      ['alpha', 'down', 'no route to it'],
      ['omega', 'up', 'still syncing'],
    ]
      .map((cells) => cells.map((cell) => cell.padEnd(30)).join('') + cells[0].padEnd(9, 'z'))
      .concat('3 hosts'),
  ],
  ['rules around a title', ['='.repeat(80), 'first report', '-'.repeat(80), 'second report']],
])('does not join %s of equal length', (_, rows) => {
  expect(joined(rows)).toEqual(rows.filter(Boolean));
});

it('joins what a terminal wrapped, at any width', () => {
  const lines = [
    `Task 7 | 10:00:01 | ${ERROR}, so nothing was changed. Check the cloud config of this director and then deploy again.`,
    'short',
    'Failed to pull image registry.example/shop/web:1.4: rpc error: code = Unknown desc = no basic auth credentials were given for it',
  ];
  for (let width = 72; width < 126; width++) {
    if (lines.some((line) => line.length % width === 0)) continue;
    expect(joined(lines.flatMap((line) => line.match(new RegExp(`.{1,${width}}`, 'g'))))).toEqual(lines);
  }
});

it('joins the lines of a paste of any length', () => {
  const lines = [
    `Task 7 | ${ERROR}, so nothing was changed.`,
    'short',
    `Warning: ${'the disk is slow, '.repeat(7)}`.trim(),
  ];
  const before = Array.from({ length: 5000 }, (_, line) => `step ${line} is done`);
  expect(joined([...before, ...lines.flatMap((line) => line.match(/.{1,80}/g))]).slice(5000)).toEqual(lines);
});
