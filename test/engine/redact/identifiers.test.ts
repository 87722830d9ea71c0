import { expect, test } from 'vitest';
import { identifierFinder, termFinder, withoutOverlaps } from '../../../engine/redact/identifiers.ts';

const shown = (text, found) =>
  withoutOverlaps(found).reduceRight(
    (rest, { kind, start, end }) => `${rest.slice(0, start)}<${kind}>${rest.slice(end)}`,
    text,
  );
const hide = (text, machines = [], others = []) =>
  shown(text, identifierFinder([text], { machines, servers: [], others })(text));

test.each([
  ['dial tcp 10.20.0.4:6443: refused by 10.20.0.0/24.', 'dial tcp <ip>:6443: refused by <ip>/24.'],
  ['a\\n10.0.0.1 logs/10.0.0.2.log ip-10-0-0-3', 'a\\n<ip> logs/<ip>.log <ip>'],
  ['[fd00:10::2]:53 via 00:50:56:aa:bb:cc', '[<ip>]:53 via <mac>'],
  ['mail Jo.Ray+k8s@acme.co.uk, administrator@vsphere.local', 'mail <email>, <email>'],
  ['pull harbor.acme.com/shop/web:1.2', 'pull <host>/shop/web:1.2'],
  ['nodes/ESX01.Acme.Corp.yaml and vc.acme.com-2026.tgz', 'nodes/<host>.yaml and <host>-2026.tgz'],
  ['https://vc.dc1.acme/sdk and nsx.dc1.acme', 'https://<host>/sdk and <host>'],
  ['…0.20.30 could not reach db.acme.c…', '…<host> could not reach <host>…'],
  ['IP 10.0.0.1.443 > 10.0.0.2.53: Flags', 'IP <ip>.443 > <ip>.53: Flags'],
  ['lookup vault on 10.0.0.2:53', 'lookup <host> on <ip>:53'],
  ['Mar  3 10:00:01 rack4b kubelet[1]: rack4b is down', 'Mar  3 10:00:01 <host> kubelet[1]: <host> is down'],
  ['db-7.acme.net, or db-7 for short', '<host>, or <host> for short'],
  ['dial fd00::7: refused, addr:fd00::8 mac:00:50:56:aa:bb:cc', 'dial <ip>: refused, addr:<ip> mac:<mac>'],
  ['10-244-1-7.shop.pod.cluster.local 192_168_4_2.log', '<ip>.shop.pod.cluster.local <ip>.log'],
])('hides %j', (text, hidden) => {
  expect(hide(text)).toBe(hidden);
});

test.each([
  ['wk-5.dc1.acme and WK-5', 'wk-5', '<host> and <host>'],
  ['wk-5 and etcd-wk-5.dc1.acme.net', 'wk-5.dc1.acme.net', '<host> and etcd-<host>'],
  ['logs/wk-5.kubelet.log wk-5.17a3b2c4d5e6f7a8', 'wk-5', 'logs/<host>.kubelet.log <host>.17a3b2c4d5e6f7a8'],
  [
    'wk_5_dc1_acme.txt wk\\x2d5 \\u0022wk-5 %2Fwk-5 CORP\\wk-5',
    'wk-5.dc1.acme',
    '<host>.txt <host> \\u0022<host> %2F<host> CORP\\<host>',
  ],
  ['lost etcd-quarry-no…', 'quarry-north-7', 'lost <host>…'],
  ['build-7.eng.vmware.com, not docs.vmware.com', 'build-7.eng.vmware.com', '<host>, not docs.vmware.com'],
])('hides a known machine in %j', (text, machine, hidden) => {
  expect(hide(text, [machine])).toBe(hidden);
});

test('hides a node that is named by a common word only where a host stands', () => {
  const prose = 'no storage class for ephemeral-storage: the storage is full';
  expect(hide(prose, ['storage'])).toBe(prose);
  for (const form of ['Node _ is down', 'node="_"', 'etcd-_', 'root@_:~#', 'kubelet on _', 'b.tgz/_/kubelet.log', '_'])
    expect(hide(form.replace('_', 'storage'), ['storage'])).toBe(form.replace('_', '<host>'));
});

test('leaves the names of Services and API groups', () => {
  const text = 'Get http://ledger:80 and http://ledger.shop:80 for shards.acme.io';
  expect(hide(text, [], ['ledger', 'shop', 'shards.acme.io'])).toBe(text);
});

test('hides a node by its name, also inside the name of a pod, but no common word', () => {
  expect(hide('etcd-blue-1 on blue-1, not blue-12, a worker', ['blue-1', 'worker'])).toBe(
    'etcd-<host> on <host>, not blue-12, a worker',
  );
});

test.each([
  'v1.28.3.1 and 8.0.3.00500 and OID 1.3.6.1.4.1 at 10:20:30.123',
  '127.0.0.1 0.0.0.0/0 255.255.255.0 [::1] std::vector',
  'spec.topology.version metadata.name status.info kubelet.go:2855 values.yaml net.ipv4.ip_forward',
  'cluster.x-k8s.io/v1beta1 registry.k8s.io/pause run.tanzu.vmware.com https://webhook.capi.svc:443',
  'getty@tty1.service app@sha256:4bcff639 3f2504e0-4f89-11d3-9a0c-0305e82c3301',
  '2026-03-04T09:02:00Z ERROR main: lost\n2026-03-04T09:02:01Z INFO db: up\nMar  4 09:02:02 Failed mount: no',
  '2026-03-04T09:02:00Z SEVERE pool: closed\nNode: <none>\nhost: true\nNot ready since 2026-03-04',
  'node not found, no route to host: retrying, node v1.30, the host eth0, node read-only, Linux version 5.4.0-9',
  'controllers/Machine "msg"="Failed" host="https://kubernetes" pod kube-apiserver-operator-7d4b at 2026-10-12-14-30',
])('leaves %j', (text) => {
  expect(hide(text)).toBe(text);
});

test('a term is found in any case, inside words, and is never read as a pattern', () => {
  const text = 'NORTHWIND-prod, northwind; a.c abc (x Big\n Bank';
  expect(shown(text, termFinder(['Northwind', 'a.c', '(x', 'big bank'])(text))).toBe(
    '<term>-prod, <term>; <term> abc <term> <term>',
  );
});
