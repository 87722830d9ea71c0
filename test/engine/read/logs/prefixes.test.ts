import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { StampCursor, stampsOfBlock } from '../../../../engine/kernels/block-index.ts';
import { asJsonLines, hasSpreadEntries } from '../../../../engine/convert/journal.ts';
import { QuickReader } from '../../../../engine/read/logs/quick-record.ts';
import { recordAt } from '../../../../engine/read/logs/records.ts';
import { TextBlock } from '../../../../engine/read/text/text-block.ts';
import { LINE_FORMS, printed, SPREAD_FORMS, SVLOGD_STAMPS, type Entry } from './journal-forms.ts';
import { textFile } from './text-file.ts';
import { BODIES } from './usual-lines.ts';

const RUNS = { seed: 5424, numRuns: 60 };
const recordOf = (line: string) => recordAt(textFile([line]), 1, { line: 1, endLine: 1 });

function read(bytes: Buffer) {
  const lineCount = bytes.toString('latin1').split('\n').length - 1;
  const block = new TextBlock(bytes, 'bytes', 1, lineCount);
  const file = textFile(Array.from({ length: lineCount }, (_, at) => block.line(at + 1)));
  const records = Array.from({ length: lineCount }, (_, at) => recordAt(file, at + 1, { line: 1, endLine: lineCount }));
  return { block, records };
}

const factsIn = (bytes: Buffer) =>
  read(bytes).records.flatMap(({ text, stamp, origin }) =>
    stamp ? { time: stamp.time, host: origin?.node, tag: origin?.unit, message: text } : [],
  );

const time = fc.integer({ min: 1_500_000_000, max: 2_000_000_000 }).map((seconds) => seconds * 1000);
const words = fc
  .string({ unit: fc.constantFrom(...'abc "]=[,é漢'.split('')), minLength: 1, maxLength: 300 })
  .map((it) => `x${it}x`);
const entryOf = (message: fc.Arbitrary<string>) =>
  fc.record<Entry>({
    time,
    message,
    host: fc.constantFrom('wk-1', 'cp.lab'),
    tag: fc.constantFrom('kubelet', 'systemd'),
  });

it.each(Object.entries(LINE_FORMS))('%s gives back the time, host, unit and message', (_, form) => {
  fc.assert(
    fc.property(fc.array(entryOf(words), { minLength: 1, maxLength: 3 }), (entries) => {
      expect(factsIn(printed(entries, form))).toEqual(entries);
    }),
    RUNS,
  );
});

it.each(Object.entries(SVLOGD_STAMPS))('svlogd %s gives the time in UTC', (_, stampOf) => {
  fc.assert(
    fc.property(time, fc.nat(999), words, (second, millis, text) => {
      const stamp = { time: second + millis, hasYear: true, hasZone: true, resolution: 1 };
      expect(recordOf(`${stampOf(stamp.time)} ${text}`)).toMatchObject({ stamp, text });
    }),
    RUNS,
  );
});

it('has the kernels agree with the general reader on each form, or decline it', () => {
  const entry = { time: Date.UTC(2024, 2, 4, 5, 6, 8), host: 'wk-1', tag: 'kubelet' };
  const lines = BODIES.flatMap((message) => [
    ...Object.values(LINE_FORMS).map((form) => form({ ...entry, message })),
    ...Object.values(SVLOGD_STAMPS).map((stampOf) => `${stampOf(entry.time)} ${message}`),
    ...['', '10.0.0.5: ', '* ', '[12400.123456] wk-1 kubelet[7]: '].map((prefix) => prefix + message),
  ]);
  const { block, records } = read(Buffer.from(`${lines.flatMap((line) => [line, BODIES[0]]).join('\n')}\n`));
  const [cursor, quick] = [new StampCursor(stampsOfBlock(block)), new QuickReader()];
  let stamped = 0;
  for (const record of records) {
    const isStamped = cursor.next();
    if (isStamped) stamped++;
    expect(isStamped ? cursor : { ...record.stamp }).toMatchObject({ ...record.stamp });
    expect(quick.read(block, record.line) ? quick.record(record.line) : record).toEqual(record);
  }
  expect(stamped).toBeGreaterThan(lines.length);
});

describe('entries that are spread over lines', () => {
  async function rewritten(bytes: Buffer, size: number) {
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    const parts: Buffer[] = [];
    for await (const part of asJsonLines(bytes, chunks())) parts.push(part);
    return Buffer.concat(parts);
  }
  // Ten bytes make a length that looks like a line feed.
  const message = fc.oneof(words, fc.constantFrom('abcd\nefghi', 'a\n\nB=c\n__CURSOR=s=d', 'a\n  b\n}\nc'));
  const entries = fc.array(entryOf(message), { minLength: 1, maxLength: 3 });

  it.each(Object.entries(SPREAD_FORMS))('%s loses nothing, in chunks of any size', async (_, form) => {
    await fc.assert(
      fc.asyncProperty(entries, fc.integer({ min: 1, max: 400 }), fc.boolean(), async (all, size, hasCr) => {
        const text = `$ journalctl\n${printed(all, form).toString('latin1')}$ exit\n`;
        const bytes = Buffer.from(hasCr ? text.replaceAll('\n', '\r\n') : text, 'latin1');
        expect(hasSpreadEntries(bytes)).toBe(true);
        const lines = await rewritten(bytes, size);
        expect(factsIn(lines)).toEqual(all);
        expect(lines.toString()).toMatch(/^\$ journalctl\r?\n[^]*\n\$ exit\r?\n$/);
      }),
      { ...RUNS, numRuns: 30 },
    );
  });

  it('reads UTF-16, and what there is of an entry that is cut', async () => {
    const entry = { time: 1_700_000_000_000, host: 'wk-1', tag: 'kubelet', message: 'é\nfailed badly' };
    const wide = Buffer.from(`\ufeff${printed([entry], SPREAD_FORMS.verbose!).toString()}`, 'utf16le');
    expect(factsIn(await rewritten(wide, 7))).toEqual([entry]);
    const whole = printed([entry], SPREAD_FORMS.export!);
    const cut = await rewritten(whole.subarray(0, whole.indexOf(' badly')), 7);
    expect(factsIn(cut)).toMatchObject([{ time: entry.time, message: 'é\nfailed' }]);
  });

  it.each(['\r', '  \n'])('reads json-pretty whose lines end in %j', async (end) => {
    const entry = { time: 1_700_000_000_000, host: 'wk-1', tag: 'kubelet', message: 'failed' };
    const bytes = Buffer.from(printed([entry], SPREAD_FORMS['json-pretty']!).toString().replaceAll('\n', end));
    expect(factsIn(await rewritten(bytes, 7))).toEqual([entry]);
  });

  it('leaves other text as it is', async () => {
    const line = fc.constantFrom(
      '{',
      '}',
      '\t"PATH" : "/bin"',
      '  "kind": "Pod"',
      'A=b',
      'MESSAGE',
      '',
      'data: {"A":1}',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 12 }), async (lines) => {
        const bytes = Buffer.from(lines.join('\n'));
        expect(hasSpreadEntries(bytes)).toBe(false);
        expect(await rewritten(bytes, 5)).toEqual(bytes);
      }),
      RUNS,
    );
  });
});

const BOSH = '[instance@47450 director="d" deployment="shop" group="worker" az="z1" id="0a1b-2c"]';
const INSTANCE = { deployment: 'shop', instance: 'worker/0a1b-2c' };

it.each([
  [`<14>1 2024-03-04T05:06:07Z 10.0.0.5 kubelet rs2 - ${BOSH} up`, { ...INSTANCE, job: 'kubelet' }],
  [`2024-03-04T05:06:07Z 10.0.0.5 vcap.agent 12 - ${BOSH} up`, { ...INSTANCE, job: 'agent' }],
  [`<6>1 2024-03-04T05:06:07Z 10.0.0.5 kernel - - ${BOSH} up`, { ...INSTANCE, unit: 'kernel' }],
  [`<14>1 2024-03-04T05:06:07Z h sshd 9 - [instance@47450 deployment="$(x)"] up`, { unit: 'sshd' }],
  ['<14>1 2024-03-04T05:06:07Z - - - - - up', {}],
  ['Mon 2024-03-04 05:06:07 UTC wk-1 user@1000.service/sync.service[9]: up', { node: 'wk-1', unit: 'sync' }],
  ['Mon 2024-03-04 05:06:07 UTC rke2-server.service[9]: up', { unit: 'rke2' }],
  ['[12400.123456] wk-1 kernel: up', { node: 'wk-1', unit: 'kernel' }],
  ['[   12.123456] up', null],
  ['talos-1.lab: kern:    info: [2024-03-04T05:06:07.8Z]: up', { node: 'talos-1.lab', unit: 'kernel' }],
])('tells who wrote %s', (line, origin) => {
  const record = recordOf(line);
  expect([record.text, record.origin]).toEqual(['up', origin]);
});

it.each(['usb 1-1: reset', 'e1000 eth0: down', 'systemd[1]: up'])('finds no host in the kernel line %s', (text) => {
  expect(recordOf(`[    2.123456] ${text}`)).toMatchObject({ text, origin: null });
});
