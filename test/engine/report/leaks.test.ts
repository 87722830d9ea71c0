import fc from 'fast-check';
import { expect, test } from 'vitest';
import { knowledge } from '../../support/analyze.ts';
import { openLibrary } from '../../support/library.ts';
import { finished } from '../../support/sliced.ts';
import { COMMANDS, picker, PLACES, SETTINGS, TOKENS, WRAPS } from '../redact/credentials.ts';
import { bare, base64, SYNTAXES } from '../redact/planted.ts';

const PIECE = 8;
const FORMATS = ['json', 'text', 'markdown', 'html', 'summary'];
const oneOf = (table) => fc.constantFrom(...Object.keys(table));
const some = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });

const plans = fc.record({
  seed: fc.nat(),
  commands: some(
    fc.tuple(
      oneOf(COMMANDS),
      oneOf(SETTINGS).filter((name) => name !== 'cmdline'),
    ),
    8,
  ),
  places: some(oneOf(PLACES), 8),
  syntaxes: some(oneOf(SYNTAXES), 6),
  tokens: some(oneOf(TOKENS), 4),
  wrap: oneOf(WRAPS),
  width: fc.integer({ min: 60, max: 180 }),
  rows: fc.constantFrom(3, 350),
});

const refusal = (key) =>
  `error: clusters.cluster.x-k8s.io "freight" could not be patched: admission webhook "capi.mutating.tanzukubernetescluster.run.tanzu.vmware.com" denied the request: Cluster and variable validation failed: [spec.topology.variables[clusterEncryptionConfigYaml]: Invalid value: "\\"${key}\\"": variable is not defined]`;
const untrusted = (password) =>
  `failed to pull image "shop/web:1.2": failed to do request: Head "https://svc:${password}@harbor.example.test/v2/shop/web/manifests/1.2": x509: certificate signed by unknown authority`;
const UNREACHABLE = 'Unable to connect to the server: dial tcp 10.0.0.2:6443: i/o timeout';

/** A bundle whose secrets stand in and beside the lines that are cited. */
function plant({ seed, commands, places, syntaxes, tokens, wrap, width, rows }, serial) {
  const pick = picker(seed);
  const secrets = [];
  const keep = (secret) => secrets[secrets.push(secret) - 1];
  // Made of syllables, so that its place alone gives it away.
  const password = () => keep(`${Array.from({ length: 5 }, () => pick('bdklmnprst', 1) + pick('aeio', 1)).join('')}7`);
  const failing = (text, at) => `2031-03-12T09:00:${10 + at}Z ERROR step ${pick('a-z', 4)} failed: ${text}`;
  const typed = commands.map(([command, setting]) => SETTINGS[setting](COMMANDS[command](password())));
  const loose = tokens.map((name) => TOKENS[name](pick)).map((token) => (keep(token.slice(-14)), token));
  const texts = [
    ...typed,
    ...places.map((name) => PLACES[name](password())),
    ...syntaxes.map((name) => SYNTAXES[name](keep(`Q${pick('A-Za-z0-9', 11)}7q`))),
  ];
  const key = keep(base64(`kind: EncryptionConfiguration\nsecret: ${pick('A-Za-z0-9', 200)}`).slice(52));
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `web-${serial}`, namespace: 'shop' },
    spec: {
      containers: commands.map(([command], at) => ({
        name: `c${at}`,
        image: 'shop/web:1.2',
        command: COMMANDS[command](password()).split(' '),
        env: [
          { name: 'HTTP_PROXY', value: `http://svc:${password()}@proxy.example.test:3128` },
          { name: 'UPSTREAM', value: loose[at % loose.length] },
        ],
      })),
    },
    status: {
      phase: 'Pending',
      containerStatuses: [
        { name: 'c0', ready: false, state: { waiting: { reason: 'ErrImagePull', message: untrusted(password()) } } },
      ],
    },
  };
  const listing = Array.from({ length: rows }, (_, at) => `step ${at} is done`).join('\n');
  const files = {
    ...Object.fromEntries(texts.map((text, at) => [`screens/${at}.txt`, `${text}\n\n${UNREACHABLE}\n`])),
    'app.log': `${[...typed.filter((text) => !text.includes('\n')), ...loose, untrusted(password())].map(failing).join('\n')}\n`,
    'wrapped.txt': WRAPS[wrap](
      `${listing}\n$ kubectl edit cluster freight\n${refusal(key)}\n${untrusted(password())}\n$ exit\n`,
      width,
    ),
    'pods.json': JSON.stringify(pod, null, 2),
  };
  return { files, secrets, pod };
}

async function everyOutput({ call }, bundle, pod) {
  const diagnosis = await call('getDiagnosis', { bundle });
  const outputs = { diagnosis };
  const add = (name, output) => (outputs[name] = [outputs[name], output]);
  for (const { path: file, lines } of await call('listFiles', { bundle })) {
    const all = Array.from({ length: lines }, (_, at) => at + 1);
    add('viewer', await call('readLines', { bundle, file, lines: all }));
    for (const line of all.slice(-12)) add('excerpt', await call('getExcerpt', { bundle, file, line, around: 0 }));
    if (lines > 0) await call('pinLine', { bundle, file, line: Math.max(1, lines - 2) });
  }
  for (const { id: finding, evidence } of diagnosis.findings) {
    add('steps', await call('fillSteps', { bundle, finding, values: {} }));
    for (const { file, line } of evidence) add('unfolded', await call('getExcerpt', { bundle, file, line, around: 5 }));
  }
  for (const text of ['variable is not', 'connect to', 'failed'])
    for (let cursor; cursor !== null;) {
      const page = await call('searchBundle', { bundle, query: { text }, context: 3, cursor });
      add('search', page.files);
      cursor = page.cursor;
    }
  const { whole } = await finished(() => call('outlineTimeline', { bundle }));
  const timeline = await finished(() => call('listEntries', { bundle, ...whole, by: 'source', limit: 100 }));
  const { patterns } = await finished(() => call('listPatterns', { bundle, sort: 'count', offset: 0, limit: 100 }));
  expect(Math.min(timeline.entries.length, patterns.length)).toBeGreaterThan(3);
  for (const { id: pattern } of patterns)
    add('patterns', await finished(() => call('listPatternLines', { bundle, pattern, offset: 0, limit: 5 })));
  for (const format of FORMATS)
    add(format, (await call('getReport', { bundle, format, redact: 'secrets', context: { lines: 3 } })).text);
  add('patterns', patterns);
  add('timeline', timeline);
  add('resources', await finished(() => call('listResources', { bundle, kind: 'Pod' })));
  add('resources', await call('getResource', { bundle, kind: 'Pod', ...pod.metadata }));
  add('pins', await call('getAnnotations', { bundle }));
  add('library', [await call('listBundles', {}), await call('searchLibrary', { text: 'harbor' })]);
  return outputs;
}

test('no output holds a planted secret, nor a long piece of one', async () => {
  const engine = openLibrary({ knowledge });
  let serial = 0;
  let before;
  await fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const { files, secrets, pod } = plant(plan, serial++ >> 1);
      const bundle = await engine.add(files);
      const outputs = await everyOutput(engine, bundle, pod);
      if (before) outputs.comparison = await engine.call('compareBundles', { before, after: bundle });
      before = bundle;

      expect(outputs.diagnosis.findings.map(({ rule }) => rule)).toContain('kubernetes/registry-not-trusted');
      const commands = outputs.diagnosis.findings.flatMap(({ steps }) => steps.flatMap(({ command }) => command ?? []));
      expect(commands.join('\n')).not.toContain('[masked]');
      const pieces = secrets
        .map(bare)
        .flatMap((secret) =>
          Array.from({ length: secret.length - PIECE + 1 }, (_, at) => secret.slice(at, at + PIECE)),
        );
      for (const [name, output] of Object.entries(outputs)) {
        const shown = bare(JSON.stringify(output).replaceAll('\\n', ''));
        expect({ [name]: pieces.filter((piece) => shown.includes(piece)) }).toEqual({ [name]: [] });
      }
    }),
    { seed: 14, numRuns: 12, endOnFailure: true },
  );
}, 300_000);
