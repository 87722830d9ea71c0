import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../random.ts';

/** Stands once in each huge file, near its end: as a field's value, or in a message. */
export const PLANTED = 'the planted fault is here';
export const NEIGHBOUR = { file: 'etcd.log', rule: 'etcd/space-exceeded' };

export interface Shape {
  file: string;
  /** `share` of the full size, which is 1. */
  text: (random: Random, share: number) => Iterable<string>;
  /** The limit that it must be refused by. */
  limit?: RegExp;
  /** It is read as this many objects. */
  objects?: (share: number) => number;
  /** Nothing of it is left to be scanned where the fault is. */
  hidesFault?: true;
}

const DOCUMENT = 60e6;
const LINE = 64 * 2 ** 20 - 1000;
const WORDS = 'request cache volume route policy shard replica window budget ledger queue broker tenant region'.split(
  ' ',
);

const words = (random: Random, count: number): string =>
  Array.from({ length: count }, () => random.pick(WORDS)).join(' ');
const base64 = (random: Random, bytes: number): string => Buffer.from(random.hex(2 * bytes), 'hex').toString('base64');

function* upTo(bytes: number, piece: (index: number) => string): Generator<string> {
  for (let index = 0; bytes > 0; index++) {
    const text = piece(index);
    bytes -= text.length;
    yield text;
  }
}

function* times(count: number, piece: (index: number) => string): Generator<string> {
  for (let index = 0; index < count; index++) yield piece(index);
}

/** A head, as many pieces as make up `bytes`, and a tail. */
const filled = (
  head: string,
  piece: (random: Random, index: number) => string,
  tail: string,
  bytes = DOCUMENT,
): Shape['text'] =>
  function* (random, share) {
    yield head;
    yield* upTo(share * bytes, (index) => piece(random, index));
    yield tail;
  };

const counted = (
  head: string,
  piece: (random: Random, index: number) => string,
  tail: string,
  count: number,
): Shape['text'] =>
  function* (random, share) {
    yield head;
    yield* times(share * count, (index) => piece(random, index));
    yield tail;
  };

const objectHead = (kind: string, name: string): string =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  namespace: shop\n`;
const jsonHead = (kind: string, name: string): string =>
  `"apiVersion": "v1", "kind": "${kind}", "metadata": {"name": "${name}", "namespace": "shop"}`;
const indented = (value: unknown, margin: number): string =>
  JSON.stringify(value, null, 2).replace(/^/gm, ' '.repeat(margin));
const logLine = (random: Random, index: number): string =>
  `I0312 09:${String(index % 60).padStart(2, '0')}:07.120455       1 sync.go:88] "${words(random, 4)}" id="${random.hex(12)}"`;

const property = (random: Random, index: number): string => `    ${random.pick(WORDS)}${index}:
      description: ${words(random, 3)}
      properties:
        name:
          type: string
        size:
          minimum: ${random.below(9)}
          type: integer
      required:
      - name
      type: object
`;

const instanceGroup = (random: Random, index: number): string => `# ${words(random, 4)}
- name: worker-${index}
  <<: *defaults
  azs: [z1, z2, z3]
  instances: ${1 + random.below(9)} # was ${random.below(9)}
  networks: [{name: default, static_ips: [${random.address()}]}]
  jobs:
  - name: ${random.pick(WORDS)}
    release: kubo
    properties:
      note: >-
        ${words(random, 8)}
        ${words(random, 6)}
      port: ${random.below(65_536)}
`;

const attributes = (random: Random, index: number): object => ({
  id: random.uuid(),
  name: `vm-${index}`,
  num_cpus: 1 + random.below(16),
  memory: 1024 * (1 + random.below(64)),
  annotation: words(random, 5),
  guest_ip_addresses: [random.address(), random.address()],
  disk: [0, 1].map((unit) => ({
    label: `disk${unit}`,
    size: random.below(500),
    thin_provisioned: true,
    uuid: random.uuid(),
  })),
  tags: null,
});
const resource = (name: string, values: object): object => ({
  mode: 'managed',
  type: 'vsphere_virtual_machine',
  name,
  provider: 'provider["registry.terraform.io/hashicorp/vsphere"]',
  instances: [{ schema_version: 3, attributes: values }],
});
const change = (name: string, before: object, after: object): string =>
  JSON.stringify({
    address: `vsphere_virtual_machine.${name}`,
    mode: 'managed',
    type: 'vsphere_virtual_machine',
    name,
    change: { actions: ['update'], before, after },
  });

const one = (): number => 1;
const PLANTED_DATA = `  probe: ${PLANTED}\n`;

/** Documents of 60 MB, which must be read. */
export const DOCUMENTS: Record<string, Shape> = {
  'a ConfigMap with one long text': {
    file: 'text.yaml',
    text: filled(
      `${objectHead('ConfigMap', 'text')}data:\n  hosts: |\n`,
      (random) => `    ${random.address()} ${words(random, 3)} "${random.hex(8)}"\n`,
      PLANTED_DATA,
    ),
    objects: one,
  },
  'a Secret with one long line': {
    file: 'secret.yaml',
    text: filled(
      `${objectHead('Secret', 'archive')}data:\n  archive: `,
      (random) => base64(random, 3000),
      `\nspec:\n${PLANTED_DATA}`,
    ),
    objects: one,
  },
  'a ConfigMap with a million keys': {
    file: 'keys.yaml',
    text: filled(
      `${objectHead('ConfigMap', 'keys')}data:\n`,
      (random, index) => `  ${random.pick(WORDS)}.setting-${index}: ${words(random, 3)} ${random.hex(6)}\n`,
      PLANTED_DATA,
    ),
    objects: one,
  },
  'a CRD with millions of small nodes': {
    file: 'crd.yaml',
    text: filled(`${objectHead('CustomResourceDefinition', 'widgets')}spec:\n  properties:\n`, property, PLANTED_DATA),
    objects: one,
  },
  'a BOSH manifest with anchors, comments, flow style and folded text': {
    file: 'manifest.yml',
    text: filled(
      'name: fleet\nshared: &defaults {stemcell: default, vm_type: large}\ninstance_groups:\n',
      instanceGroup,
      `spec:\n${PLANTED_DATA}`,
    ),
    objects: one,
  },
  'an object in flow style': {
    file: 'flow.yaml',
    text: filled(
      `${objectHead('Widget', 'flow')}spec: {routes: [\n`,
      (random, index) =>
        `  {name: route-${index}, to: ${random.address()}, note: '${words(random, 5)}', ports: [80, 443]},\n`,
      `  ],\n  probe: ${PLANTED}}\n`,
    ),
    objects: one,
  },
  'Helm values': {
    file: 'values.yaml',
    text: filled('global:\n  tenants:\n', property, PLANTED_DATA),
    objects: () => 0,
  },
  'one item of a list': {
    file: 'item.yaml',
    text: filled(
      'apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Widget\n  metadata:\n    name: item\n  spec:\n',
      property,
      `  ${PLANTED_DATA}- apiVersion: v1\n  kind: Widget\n  metadata:\n    name: next\nkind: List\n`,
    ),
    objects: () => 2,
  },
  'a CRD as JSON': {
    file: 'crd.json',
    text: filled(
      `{\n  ${jsonHead('CustomResourceDefinition', 'gadgets')},\n  "spec": {\n`,
      (random, index) =>
        `    "${random.pick(WORDS)}${index}": ${indented({ description: words(random, 3), properties: { name: { type: 'string' }, size: { minimum: random.below(9), type: 'integer' } }, required: ['name'] }, 4).trimStart()},\n`,
      `    "probe": "${PLANTED}"\n  }\n}\n`,
    ),
    objects: one,
  },
  'a ConfigMap as JSON, with one long text': {
    file: 'text.json',
    text: filled(
      `{\n  ${jsonHead('ConfigMap', 'json')},\n  "data": {\n    "hosts": "`,
      (random) => `${random.address()} ${words(random, 3)} \\"${random.hex(8)}\\"\\n`,
      `",\n    "probe": "${PLANTED}"\n  }\n}\n`,
    ),
    objects: one,
  },
  'a Terraform state': {
    file: 'terraform.tfstate',
    text: counted(
      '{\n  "version": 4,\n  "serial": 7,\n  "lineage": "made-up",\n  "resources": [\n',
      (random, index) => `${indented(resource(`vm${index}`, attributes(random, index)), 4)},\n`,
      `${indented(resource('last', { probe: PLANTED }), 4)}\n  ]\n}\n`,
      53_000,
    ),
    objects: (share) => share * 53_000 + 1,
  },
  'a Terraform plan on one line': {
    file: 'plan.json',
    text: counted(
      '{"format_version":"1.2","planned_values":{},"resource_changes":[',
      (random, index) => `${change(`vm${index}`, attributes(random, index), attributes(random, index))},`,
      `${change('last', {}, { probe: PLANTED })}]}\n`,
      62_000,
    ),
    objects: (share) => share * 62_000 + 1,
  },
};

const podName = (random: Random, index: number): string => `${random.pick(WORDS)}-${index}-${random.hex(6)}`;
const PLANTED_LINE = `E0312 09:59:58.000001       1 sync.go:90] ${PLANTED}\n`;
const letters = (index: number): string =>
  index.toString(20).replace(/./g, (digit) => 'ghijklmnopqrstuvwxyz'.charAt(parseInt(digit, 20)));

const describedPod = (random: Random, index: number): string =>
  `Name:             ${podName(random, index)}
Namespace:        team-${index % 40}
Priority:         0
Service Account:  default
Node:             wk-${index % 200}/${random.address()}
Start Time:       Thu, 12 Mar 2026 08:00:00 +0000
Labels:           app=${random.pick(WORDS)}
                  tier=back
Annotations:      <none>
Status:           Running
IP:               ${random.address()}
Containers:
  app:
    Container ID:   containerd://${random.hex(64)}
    Image:          registry.example/shop/app:1.${random.below(9)}
    Port:           8080/TCP
    Host Port:      0/TCP
    State:          Running
      Started:      Thu, 12 Mar 2026 08:00:04 +0000
    Ready:          True
    Restart Count:  0
    Requests:
      cpu:        100m
      memory:     128Mi
    Environment:  <none>
    Mounts:
      /tmp from scratch (rw)
Conditions:
  Type              Status
  Initialized       True
  Ready             True
  ContainersReady   True
  PodScheduled      True
Volumes:
  scratch:
    Type:        EmptyDir (a temporary directory that shares a pod's lifetime)
    Medium:
    SizeLimit:   <unset>
QoS Class:       Burstable
Node-Selectors:  <none>
Tolerations:     node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                 node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
Events:
  Type    Reason   Age   From     Message
  ----    ------   ----  ----     -------
  Normal  Pulled   59m   kubelet  Container image already present on machine
  Normal  Started  59m   kubelet  Started container app


`.concat('\n');

/** Whatever else is one huge thing. Each is read or refused, and must not end the run. */
export const OTHERS: Record<string, Shape> = {
  'a plain line of 64 MiB': {
    file: 'line.log',
    text: filled(
      'E0312 09:59:58.000001       1 sync.go:90] failed: ',
      (random) => `${words(random, 5)} \\"${random.hex(8)}\\" `,
      `${PLANTED}\n`,
      LINE,
    ),
  },
  'a JSON log line of 64 MiB': {
    file: 'json-line.log',
    text: filled(
      '{"level":"error","ts":"2026-03-12T09:59:58Z","msg":"sync failed","items":[',
      (random) => `{"id":${random.below(1e6)},"state":"${random.pick(WORDS)}"},`,
      `{}],"error":"${PLANTED}"}\n`,
      LINE,
    ),
    // Alone in its file, it could be a document.
    limit: /documentNodes/,
  },
  'six lines of 60 MB': {
    file: 'lines.log',
    *text(random, share) {
      for (let line = 0; line < 6; line++) yield* filled('error: ', () => `${words(random, 50)} `, '\n')(random, share);
      yield PLANTED_LINE;
    },
  },
  'one record of a million lines': {
    file: 'record.log',
    text: counted(
      'E0312 09:59:57.000001       1 panic.go:12] Observed a panic: stack overflow\n',
      (random) => `\t/src/${random.pick(WORDS)}/walk.go:${random.below(900)} +0x${random.hex(4)}\n`,
      `\t${PLANTED}\n`,
      1e6,
    ),
  },
  'a list item of 100 MB': {
    file: 'large-item.yaml',
    text: filled(
      'apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Widget\n  metadata:\n    name: item\n  spec:\n',
      property,
      `  ${PLANTED_DATA}- apiVersion: v1\n  kind: Widget\n  metadata:\n    name: next\nkind: List\n`,
      100e6,
    ),
    limit: /documentBytes/,
    objects: one,
  },
  'YAML of twenty million nodes': {
    file: 'nodes.yaml',
    text: filled(
      `${objectHead('Widget', 'nodes')}spec:\n  list:\n`,
      (random) => `  - [${random.below(10)}, {}, {}, []]\n`,
      PLANTED_DATA,
    ),
    limit: /documentNodes/,
  },
  'JSON of twenty million nodes': {
    file: 'nodes.json',
    text: filled(
      `{${jsonHead('Widget', 'nodes')}, "list": [\n`,
      (random) => `  [${random.below(10)},{},{},[]],\n`,
      `  "${PLANTED}"]}\n`,
    ),
    limit: /documentNodes/,
  },
  'a table of 500,000 pods': {
    file: 'pods.txt',
    text: counted(
      `NAMESPACE   ${'NAME'.padEnd(26)}READY   STATUS    RESTARTS   AGE\n`,
      (random, index) =>
        `${`team-${index % 40}`.padEnd(12)}${podName(random, index).padEnd(26)}1/1     Running   0          ${1 + random.below(90)}d\n`,
      PLANTED_LINE,
      500_000,
    ),
    limit: /objects/,
  },
  '500,000 lines of describe': {
    file: 'described.txt',
    text: counted('', describedPod, PLANTED_LINE, 10_000),
    objects: (share) => share * 30_000,
  },
  'one description with 500,000 events': {
    file: 'events.txt',
    text: counted(
      'Name:         web\nNamespace:    shop\nNode:         wk-1/10.0.0.1\nStatus:       Running\nEvents:\n  Type    Reason   Age   From     Message\n  ----    ------   ----  ----     -------\n',
      (random) => `  Normal  Synced   59m   kubelet  ${words(random, 3)} ${random.hex(8)}\n`,
      PLANTED_LINE,
      500_000,
    ),
    limit: /objects limit|without a break/,
  },
  'deep nesting': {
    file: 'deep.yaml',
    text: filled(
      `${objectHead('Widget', 'deep')}spec:\n  deep:\n`,
      (random) => `    [{${random.pick(WORDS)}: [[\n`,
      PLANTED_DATA,
    ),
    limit: /levels deep/,
  },
  'deep nesting in JSON': {
    file: 'deep.json',
    text: filled(
      `{${jsonHead('Widget', 'deep')}, "deep":\n`,
      (random) => `  [{"${random.pick(WORDS)}": [[\n`,
      `  "${PLANTED}"\n`,
    ),
    limit: /levels deep/,
  },
  'a thousand alias bombs': {
    file: 'aliases.yaml',
    text: counted(
      '',
      (_, index) =>
        `---\n${objectHead('Widget', `bomb-${index}`)}a0: &a0 [x]\n${[...times(30, (level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]\n`)].join('')}`,
      PLANTED_DATA,
      1000,
    ),
    limit: /aliasNodes/,
  },
  'two million tiny objects': {
    file: 'tiny.yaml',
    text: counted('', (_, index) => `---\nkind: Widget\nmetadata:\n  name: w${index}\n`, PLANTED_LINE, 2e6),
    limit: /objects/,
  },
  'two million tiny documents': {
    file: 'settings.yaml',
    text: counted('', (random, index) => `---\nid: ${index}\nto: ${random.pick(WORDS)}\n`, PLANTED_LINE, 2e6),
    objects: () => 0,
  },
  'a JSON list of 200 MB on one line': {
    file: 'list.json',
    text: filled(
      '{"kind":"ConfigMapList","apiVersion":"v1","items":[',
      (random, index) =>
        `{"metadata":{"name":"map-${index}","namespace":"shop","uid":"${random.uuid()}"},"data":{"text":"${words(random, 200)}"}},`,
      `{"metadata":{"name":"last"},"data":{"probe":"${PLANTED}"}}]}\n`,
      200e6,
    ),
    limit: /lineBytes/,
    hidesFault: true,
  },
  'three million different errors': {
    file: 'errors.log',
    text: counted(
      '',
      (random, index) => `E${logLine(random, index).slice(1, 42)}cannot ${letters(index)} the ${random.pick(WORDS)}\n`,
      PLANTED_LINE,
      3e6,
    ),
  },
};

/** Writes the shapes beside a small log with a known failure, and gives the line of the fault in each. */
export function writeHuge(folder: string, shapes: readonly Shape[], share: number): Record<string, number> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, NEIGHBOUR.file),
    '{"level":"warn","ts":"2026-03-12T09:59:55Z","msg":"failed to apply request","error":"etcdserver: mvcc: database space exceeded"}\n',
  );
  const planted: Record<string, number> = {};
  for (const { file, text } of shapes) {
    const descriptor = openSync(join(folder, file), 'w');
    let [held, line] = ['', 1];
    for (const piece of text(new Random(17), share)) {
      const at = piece.indexOf(PLANTED);
      if (at >= 0) planted[file] = line + piece.slice(0, at).split('\n').length - 1;
      for (let end = piece.indexOf('\n'); end >= 0; end = piece.indexOf('\n', end + 1)) line++;
      if ((held += piece).length < 2 ** 20) continue;
      writeSync(descriptor, held);
      held = '';
    }
    writeSync(descriptor, held);
    closeSync(descriptor);
  }
  return planted;
}

const PROBES = [
  ['ConfigMap', 'data'],
  ...['Secret', 'CustomResourceDefinition', 'Manifest', 'Widget'].map((kind) => [kind, 'spec']),
  ['TerraformResource', 'values'],
  ['TerraformChange', 'change.after'],
];

/** Finds the fault, in a field or in a log, with a finding for each object that has it. */
export const PLANTED_RULE = {
  format: 1,
  id: 'bench:bench/planted',
  title: 'The planted fault',
  severity: 'error',
  match: [{ all: [PLANTED], in: ['log'] }],
  resources: PROBES.map(([kind, field]) => ({
    kind,
    when: `self.${field}.probe == '${PLANTED}'`,
    cite: [`${field}.probe`],
  })),
  key: ['object.name'],
  subject: 'The fault',
  cause: 'It was planted.',
  steps: [{ text: 'Look at it.', command: 'kubectl get pods', runOn: 'the cluster', risk: 'read-only' }],
  examples: { matches: [{ text: PLANTED }], ignores: ['all is well'] },
};
