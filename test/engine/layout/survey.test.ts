import { describe, expect, it } from 'vitest';
import { PRODUCTS } from '../../../engine/layout/product-table.ts';
import { surveyBundle } from '../../../engine/layout/survey.ts';
import { isoTime, type Resource } from '../../../engine/model/index.ts';
import { resolveTime } from '../../../engine/read/logs/clock.ts';
import { stampOf } from '../../../engine/read/logs/records.ts';
import { requiredLiterals } from '../../../engine/read/text/regex-tree.ts';
import { contentOf, resource } from './content.ts';

const LINE = 'Mar  4 12:00:00 wk-1 kubelet[1]: up';
const event = (lastTimestamp: string) => resource('Event', 'a/b', { lastTimestamp });
const factsOf = (files: Record<string, string>, resources?: Resource[]) =>
  surveyBundle(contentOf(files, resources)).facts;

function timeOfLine(files: Record<string, string>, resources?: Resource[], path = 'top/kubelet.log') {
  const clock = surveyBundle(contentOf({ [path]: LINE, ...files }, resources)).clockOf(path);
  return isoTime(resolveTime(stampOf(LINE), clock))?.slice(0, 16) ?? null;
}

describe('clockOf', () => {
  it('has no year when nothing gives one', () => expect(timeOfLine({})).toBeNull());

  it('takes the year from objects, other logs or a name', () => {
    const created = resource('Service', 'a/b', { metadata: { creationTimestamp: '2018-12-01T00:00:00Z' } });
    expect(timeOfLine({}, [event('2021-03-04T13:00:00Z')])).toBe('2021-03-04T12:00');
    expect(timeOfLine({}, [created])).toBe('2019-03-04T12:00');
    expect(timeOfLine({ 'top/other.log': '2022-03-05T00:00:00Z up' })).toBe('2022-03-04T12:00');
    expect(timeOfLine({}, [], 'wcp-support-bundle-domain-c8-20200305--14-32.tar/a.log')).toBe('2020-03-04T12:00');
    expect(timeOfLine({}, [], 'sosreport-wk-2017-03-05-abcdefg.tar.xz/a.log')).toBe('2017-03-04T12:00');
  });

  it("prefers the file's own dated lines, even months earlier", () => {
    const files = { 'top/kubelet.log': `2019-12-20T00:00:00Z start\n${LINE}` };
    expect(timeOfLine(files, [event('2023-03-04T13:00:00Z')])).toBe('2020-03-04T12:00');
  });

  it("takes year and zone from a journal's header", () => {
    const header = '-- Logs begin at Sun 2020-12-20 01:00:00 CET, end at Thu 2021-03-04 12:30:00 CET. --';
    expect(timeOfLine({ 'top/kubelet.log': `${header}\n${LINE}` })).toBe('2021-03-04T11:00');
  });

  it.each([
    [{ 'top/sos_commands/date/date': 'Thu Mar  4 01:00:00 PM EST 2021' }, '2021-03-04T17:00'],
    [
      {
        'top/sos_commands/date/date': 'Thu Mar  4 13:00:00 IST 2021',
        'top/sos_commands/date/date_--utc': 'Thu Mar  4 07:30:02 UTC 2021',
      },
      '2021-03-04T06:30',
    ],
    [
      {
        'top/sos_commands/systemd/timedatectl':
          'Local time: Thu 2021-03-04 13:00:00 CST\nUniversal time: Thu 2021-03-04 05:00:00 UTC',
      },
      '2021-03-04T04:00',
    ],
    [{ 'top/systeminfo/date': 'Thu 04 Mar 2021 01:00:00 PM +03' }, '2021-03-04T09:00'],
  ])("takes the zone from the machine's date, but keeps pods in UTC: %j", (files, expected) => {
    expect(timeOfLine(files)).toBe(expected);
    expect(timeOfLine(files, [], 'top/var/log/pods/a_b_c/d/0.log')).toBe('2021-03-04T12:00');
  });
});

describe('facts', () => {
  it("gives the collector's time, else the newest event or log line, else none", () => {
    const log = { 'a.log': '2024-03-04T05:00:00Z up' };
    const record = { 'cluster-scoped-resources/a.yaml': '', timestamp: '2024-03-04 05:30:00.5 +0100 CET m=+2.1' };
    expect(factsOf({ ...log, ...record }).collectedAt).toBe('2024-03-04T04:30:00.500Z');
    expect(factsOf(log, [event('2024-03-04T06:00:00Z')]).collectedAt).toBe('2024-03-04T06:00:00.000Z');
    expect(factsOf(log, [event('2024-03-04T04:00:00Z')]).collectedAt).toBe('2024-03-04T05:00:00.000Z');
    expect(factsOf({ 'a.log': LINE }).collectedAt).toBeNull();
  });

  it('lists products with versions, and clusters', () => {
    const { products, clusters } = factsOf({ 'a.txt': 'Task 7 | 05:06:07 | Preparing' }, [
      resource('Node', 'wk-1', { status: { nodeInfo: { kubeletVersion: 'v1.30.1+vmware.1' } } }),
      resource('Pod', 'kube-system/antrea-agent-x', {
        spec: { containers: [{ image: 'r:5000/antrea:v1.15.0@sha256:ab' }] },
      }),
      resource('Cluster.cluster.x-k8s.io', 'a/shop'),
      resource('Cluster.postgresql.cnpg.io', 'a/database'),
      resource('TkgiCluster.bosh.io', 'billing', { version: '1.19.2-build.9' }),
    ]);
    expect(products.map(({ id, version }) => `${id} ${version}`)).toEqual([
      'tkgi 1.19.2-build.9',
      'bosh null',
      'kubernetes v1.30.1+vmware.1',
      'capi null',
      'antrea v1.15.0',
    ]);
    expect(clusters).toEqual(['billing', 'shop']);
  });

  it.each([
    ['INFO\tako-main/main.go:9\tAKO is running with version: v1.12.1', 'avi v1.12.1'],
    ['nsx_ujo.ncp.main Starting', 'nsx null'],
    ['2025-03-04T09:00:00.000Z info wcp [main.go:9] Starting', 'supervisor null'],
    ['failed to attach cns volume: "0a1b"', 'csi null'],
    ['virtualmachines.vmoperator.vmware.com "db" not found', 'vmop null'],
  ])('knows the product of the paste %j', (text, product) => {
    expect(factsOf({ 'a.txt': text }).products.map(({ id, version }) => `${id} ${version}`)).toEqual([product]);
  });

  it('sees no running Kubernetes in objects that only a plan holds', () => {
    const entity = resource('CAPVCDCluster.capvcd.vmware.com', 'ledger');
    const pool = resource('MachineDeployment.cluster.x-k8s.io', 'a/workers');
    const idsOf = (...resources: Resource[]) => factsOf({ 'a.txt': '' }, resources).products.map(({ id }) => id);
    expect(idsOf(entity, { ...pool, holders: [entity] })).toEqual(['cse']);
    expect(idsOf(entity, pool)).toEqual(['cse', 'kubernetes', 'capi']);
  });

  it('recognises nothing in plain notes', () => {
    expect(factsOf({ 'notes.txt': 'call back on Monday' })).toEqual({
      layouts: [],
      products: [],
      clusters: [],
      collectedAt: null,
    });
  });

  it('hears every log of a large bundle, in any order', () => {
    const quiet = Array.from({ length: 3000 }, (_, index) => [`pods/a_web-${index}_x/app/0.log`, LINE]);
    const telling = ['pods/a_db_x/app/0.log', '2031-05-06T07:08:09Z stdout F ServerFaultCode: no such disk'];
    for (const at of [0, 1, 1234, 2999]) {
      const { collectedAt, products } = factsOf(Object.fromEntries(quiet.toSpliced(at, 0, telling)));
      expect(collectedAt).toBe('2031-05-06T07:08:09.000Z');
      expect(products.map(({ id }) => id)).toContain('vsphere');
    }
  });

  it("finds the one line of a long log that tells its host's zone", () => {
    const lines = Array<string>(90_000).fill('May  6 09:00:00 wk-1 kubelet[7]: all is well');
    lines[45_678] = 'May  6 09:00:00 wk-1 containerd[8]: time="2031-05-06T07:00:00Z" level=info msg=up';
    expect(surveyBundle(contentOf({ 'journal.log': lines.join('\n') })).clockOf('journal.log').offsetMinutes).toBe(120);
  });

  it('has a literal to look for in the text of each product', () => {
    expect(PRODUCTS.flatMap(({ text }) => (text ? requiredLiterals(text.source) : []))).not.toContain('');
  });
});
