import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NamePicker } from '../../../engine/kernels/names.ts';
import { hostsToldIn, labelsIn } from '../../../engine/redact/host-names.ts';
import { FAR_WORDS } from '../../../engine/redact/host-positions.ts';
import { withStaticPods } from '../../../engine/report/host-lines.ts';
import { openLibrary, pullFailure } from '../../support/library.ts';
import { FORMATS, POSITIONS, write } from '../report/analysis.ts';

/** Lines that show a name to be a host's. */
const TELLINGS = [
  '"Unable to register" node="HOST"',
  '{"msg":"gone","nodeName":"HOST"}',
  'err="{\\"node\\":\\"HOST\\"}"',
  'Node:         HOST/10.4.0.5',
  '  nodeName: HOST',
  '    kubernetes.io/hostname=HOST',
  'nodes "HOST" not found',
  '"Waiting" VSphereMachine="shop/HOST"',
  'User "system:node:HOST" cannot get',
  'Successfully assigned shop/web-0 to HOST',
  'root@HOST:~# crictl ps',
  '[jo@HOST tmp]$ ls',
  'jo@HOST [ ~ ]$ ls',
  '$ ssh -i key root@HOST',
  '$ ssh -p 22 HOST',
  '$ scp a.tgz jo@HOST:',
  '$ kubectl drain HOST --force',
  'pod="kube-system/kube-apiserver-HOST"',
  '/var/log/pods/kube-system_etcd-HOST_0a1b/etcd/0.log',
  'etcd-HOST   0/1   Running',
  'HOST   NotReady   <none>   4d   v1.30.1',
  'Mar  4 09:02:00 HOST kubelet[9]: stopped',
  '2026-03-04T09:02:00+0000 HOST systemd[1]: stopped',
  'Linux HOST 5.15.0-9-generic #9 SMP',
  '--initial-cluster=HOST=https://10.4.0.5:2380',
  'Get "https://HOST:10250/healthz"',
];
/** Places that do not. */
const USES = ['HOST is down', 'a/HOST/b.log', 'sos-HOST-2026.tgz', 'x_HOST_y', '(HOST)', 'HOST.dc9.zorvex', 'a\\nHOST'];

const word = fc.stringMatching(/^zq[a-z]{3,6}$/);
const hosts = fc
  .tuple(word, fc.constantFrom('', '7', '-07', '-md-0-x7k2p'), fc.constantFrom('', '.zorvex.net', '.dc9.zorvex'))
  .map(([stem, ending, domain]) => ({ stem, short: stem + ending, full: stem + ending + domain }));

test.each(TELLINGS)('a host that is told as in %j is in no part of any format', async (telling) => {
  const places = fc.constantFrom(...Object.values(POSITIONS));
  await fc.assert(
    fc.asyncProperty(hosts, fc.constantFrom(...USES), places, fc.boolean(), async (host, use, place, isUpper) => {
      // The first label of a server's name is taken for the product that it serves.
      fc.pre(!telling.startsWith('Get') || host.short !== host.stem || host.short === host.full);
      const used = use.replace('HOST', isUpper ? host.short.toUpperCase() : host.short);
      const notChecked = [{ rule: 'a', missing: telling.replace('HOST', host.full), collect: 'true' }];
      for (const format of FORMATS) {
        const text = await write({ ...place(used), notChecked }, format, { redact: 'identifiers' });
        expect(text).not.toMatch(new RegExp(`${host.stem}|zorvex`, 'i'));
      }
    }),
    { seed: 14, numRuns: 12 },
  );
});

test('a host is hidden though only a line or an object that the report does not cite tells that it is one', async () => {
  const names = TELLINGS.map((_, index) => `zq${String.fromCharCode(97 + index)}rn`);
  const node = { addresses: [{ type: 'Hostname', address: 'zqalias' }] };
  const { call, add } = openLibrary();
  const bundle = await add({
    'app.log': pullFailure('registry.k8s.io'),
    'session.txt': TELLINGS.map((telling, index) => telling.replace('HOST', names[index])).join('\n'),
    'node.json': JSON.stringify({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'zqnode' }, status: node }),
  });
  await call('addNote', { bundle, text: `ERROR: ${names.join(' and ')} and zqalias and zqnode are down.` });
  for (const format of FORMATS)
    expect((await call('getReport', { bundle, format, redact: 'identifiers' })).text).not.toContain('zq');
  const { text } = await call('getReport', { bundle, format: 'json', redact: 'identifiers' });
  expect(JSON.parse(text).notes[0].text).toMatch(/^ERROR: (?:\[host-\d+\] and ){27}\[host-\d+\] are down\.$/);
});

test('a host is hidden though one line tells of it, in the middle of a large log that uses its name in other ways', async () => {
  const names = TELLINGS.map((_, index) => `zq${String.fromCharCode(97 + index)}rn`);
  const filler = Array.from({ length: 60_000 }, (_, at) => `step ${at} of the nightly copy is done, and went well`);
  const uses = [...USES, 'mail jo@HOST', 'moved shop/web-0 to HOST', 'it is HOST'];
  const lines = (forms) => names.flatMap((name, index) => forms(index).map((form) => form.replace('HOST', name)));
  const wide = `${'word '.repeat(2000)}node="zqwide" ${'word '.repeat(2000)}`;
  const middle = [...lines(() => uses), ...lines((index) => [TELLINGS[index]]), wide, 'node="wk.dc9.zorvex"'];
  const { call, add } = openLibrary();
  const bundle = await add({
    'app.log': pullFailure('registry.k8s.io'),
    'long.txt': [...filler, ...middle, 'zqplain is no host', ...filler].join('\n'),
  });
  const report = async () => (await call('getReport', { bundle, format: 'text', redact: 'identifiers' })).text;
  // The second report has words that the first did not ask for.
  await report();
  await call('addNote', { bundle, text: `${names.join(' and ')}, zqwide, db.dc9.zorvex and zqplain are down.` });
  expect((await report()).match(/zq\w+|zorvex/g)).toEqual(['zqplain']);
});

test('the lines that are picked tell of every host that all lines do', () => {
  const names = ['zqa', 'Zqb', 'zq-7', 'zqc.dc9.zorvex'];
  const forms = fc.constantFrom(...TELLINGS, ...USES, 'mail jo@HOST', 'moved shop/web-0 to HOST', 'HOST');
  const line = fc.tuple(fc.constantFrom('', '', 'x7k2p ', 'so it said: '), forms, fc.constantFrom(...names));
  const sorted = (lines) =>
    Object.values(hostsToldIn(lines)).map((found) => found.filter((it) => it.startsWith('zq')).sort());
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (parts) => {
      const lines = [...parts, ...parts].map(([lead, form, name]) => lead + form.replace('HOST', name));
      const text = lines.join('\n');
      const offsets = [...new NamePicker(withStaticPods(labelsIn(names)), FAR_WORDS).pick(Buffer.from(text))];
      const picked = offsets.map((offset) => text.slice(0, offset).split('\n').length - 1);
      expect(Math.max(-1, ...picked)).toBeLessThan(parts.length);
      expect(sorted(picked.map((at) => lines[at]))).toEqual(sorted(lines));
    }),
    { seed: 14, numRuns: 200 },
  );
});

test('the footer says which level of redaction the report has, and what that leaves', async () => {
  expect(await write({}, 'html')).toContain('Addresses and host names are not hidden.');
  expect(await write({}, 'html', { redact: 'identifiers' })).toContain('namespaces and workloads are not hidden.');
});
