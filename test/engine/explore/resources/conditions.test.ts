import { expect, test } from 'vitest';
import { analyzeFiles } from '../../../support/analyze.ts';
import { openLibrary } from '../../../support/library.ts';
import { finished } from '../../../support/sliced.ts';

const kiln = (status: string) =>
  `apiVersion: pottery.example.com/v1\nkind: Kiln\nmetadata: {name: east, namespace: studio}\nstatus: ${status}\n`;

async function shown(text: string) {
  const { add, call } = openLibrary();
  const bundle = await add({ 'kiln.txt': text });
  const { health, conditions } = (await call('getResource', { bundle, kind: 'Kiln', name: 'east' }))!;
  const lines = conditions.map((it) => `${it.type} ${it.isPast ? 'was' : 'is'} ${it.status} ${it.message}`.trim());
  return [health, ...lines];
}

test.each([
  ['{conditions: [{phase: Failed, message: no gas}]}', 'failing', 'Phase is Failed no gas'],
  ['{conditions: [{phase: Failed}, {phase: Succeeded}]}', 'healthy', 'Phase was Failed', 'Phase is Succeeded'],
  [
    '{conditions: [{phase: Failed, lastTransitionTime: "2026-02-02T00:00:00Z"}, {phase: Succeeded, lastTransitionTime: "2026-02-01T00:00:00Z"}]}',
    'failing',
    'Phase is Failed',
    'Phase was Succeeded',
  ],
  ['{conditions: [{phase: Pending}]}', 'unknown', 'Phase is Pending'],
  ['{conditions: [{phase: Firing, status: "False", reason: IgnitionFailed}]}', 'failing', 'Firing is False'],
  ['{conditions: [{phase: Firing, status: "False", reason: NoErrors}]}', 'unknown', 'Firing is False'],
  ['{conditions: [{name: Burner, state: ERROR}]}', 'failing', 'Burner is ERROR'],
  ['{conditions: [{type: Ready, status: Healthy}]}', 'healthy', 'Ready is Healthy'],
  [
    '{conditions: [{type: SyncError, message: a}, {type: SyncError, message: b}]}',
    'failing',
    'SyncError is reported a',
    'SyncError is reported b',
  ],
  ['{conditions: [{reason: GlazeFailed, message: too cold}]}', 'failing', 'GlazeFailed is reported too cold'],
  ['{conditions: [the door is open]}', 'unknown', 'A condition is reported the door is open'],
  ['{conditions: {Ready: false, Lit: {status: "True"}}}', 'failing', 'Ready is False', 'Lit is True'],
  [
    '{addons: [{name: fan, conditions: [{type: Provisioned, status: "False"}]}]}',
    'failing',
    'fan: Provisioned is False',
  ],
  ['{addons: {fan: {conditions: [{phase: Error}]}}}', 'failing', 'addons.fan: Phase is Error'],
  ['{addons: [{name: fan, conditions: [{type: Ready, status: "True"}]}]}', 'unknown', 'fan: Ready is True'],
  ['{retriesStatus: [{conditions: [{type: Succeeded, status: "False"}]}]}', 'unknown'],
])('the status %s is shown and judged', async (status, ...expected) => {
  expect(await shown(kiln(status))).toEqual(expected);
});

test('a described resource shows a condition that has only a phase', async () => {
  const head = 'Name:         east\nNamespace:    studio\nLabels:       <none>\nAnnotations:  <none>\n';
  const status = 'Status:\n  Conditions:\n    Message:  no gas\n    Phase:    Failed\nEvents:  <none>\n';
  const text = `${head}API Version:  pottery.example.com/v1\nKind:         Kiln\n${status}`;
  expect(await shown(text)).toEqual(['failing', 'Phase is Failed no gas']);
});

test('the latest phase is a finding if it failed, and an earlier one is none', async () => {
  const found = async (...conditions: string[]) =>
    (await analyzeFiles({ 'kiln.yaml': kiln(`{conditions: [${conditions.join()}]}`) })).findings;
  const [failed, well] = ['{phase: Failed, message: failed to light}', '{phase: Succeeded}'];
  const [finding] = await found(well, failed);
  expect(finding).toMatchObject({ title: 'Kiln studio/east: Phase is Failed', severity: 'error' });
  // Such a condition has no type for a command to wait for.
  expect(finding?.steps.flatMap(({ command }) => command ?? [])).toMatchInlineSnapshot(`
    [
      "kubectl describe kiln.pottery.example.com east -n studio",
      "kubectl get kiln.pottery.example.com east -n studio --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.subresource}{"\\n"}{end}'",
    ]
  `);
  expect(await found(failed, well)).toEqual([]);
});

test('units and containers have columns', async () => {
  const { add, call } = openLibrary();
  const bundle = await add({
    'units.txt': [
      '× kubelet.service - The node agent',
      '     Loaded: loaded (/lib/systemd/system/kubelet.service; enabled; preset: enabled)',
      '     Active: failed (Result: exit-code) since Wed 2026-05-06 08:00:00 UTC; 5min ago',
      '',
      'May 06 08:00:00 wk-1 systemd[1]: Stopped the node agent.\n',
    ].join('\n'),
    'crictl.txt': '9f8e7d6c5b4a3  img:1  2 hours ago  Exited  etcd  4  1a2b3c4d5e6f7  etcd-cp-1  kube-system\n',
  });
  const cells = async (kind: string) => {
    const { columns, rows } = await finished(() => call('listResources', { bundle, kind }));
    return Object.fromEntries(columns.map((title, index) => [title, rows[0]?.cells[index]]));
  };
  expect(await cells('Unit')).toMatchObject({
    Host: 'wk-1',
    Active: 'failed',
    Enabled: 'enabled',
    Result: 'exit-code',
  });
  expect(await cells('Container')).toMatchObject({
    Container: 'etcd',
    State: 'Exited',
    Attempt: '4',
    Pod: 'kube-system/etcd-cp-1',
  });
});
