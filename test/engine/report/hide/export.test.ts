import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bare, secrets, SYNTAXES } from '../../redact/planted.ts';
import { cite, finding, FORMATS, POSITIONS, step, write } from '../analysis.ts';

const read = async (change, options) => JSON.parse(await write(change, 'json', options));

test.each(Object.entries(POSITIONS))('no format shows a secret planted in the %s', async (_, place) => {
  await fc.assert(
    fc.asyncProperty(secrets, fc.constantFrom(...Object.values(SYNTAXES)), async (secret, syntax) => {
      for (const format of FORMATS) expect(bare(await write(place(syntax(secret)), format))).not.toContain(secret);
    }),
    { seed: 7, numRuns: 15 },
  );
});

test.each(Object.entries(POSITIONS))('no format shows an identifier or a term planted in the %s', async (_, place) => {
  const planted = place('Contoso at 10.9.8.7, vault.fabrikam.net, jo@tailspin.org');
  expect(await write(planted, 'json')).toContain('10.9.8.7');
  for (const format of FORMATS) {
    const text = await write(planted, format, { redact: 'identifiers', terms: ['contoso'] });
    expect(bare(text)).not.toMatch(/contoso|10987|fabrikam|tailspin/i);
  }
});

test('a control character cannot smuggle a secret past the masks', async () => {
  expect(await write(POSITIONS.evidence('pass\x1b[0mword=Hidden9Value'), 'text')).toContain('password=[masked]');
});

test('one identifier has one pseudonym, and becomes a placeholder in a command', async () => {
  const steps = [
    step(
      { text: 'Ask {{registry}}.', command: 'curl https://{{registry}}/v2/ -o {{file}}' },
      { registry: 'harbor.acme.com', file: 'out' },
    ),
  ];
  const evidence = [cite('10.0.0.2 and 10.0.0.1 reached HARBOR.acme.com', '10.0.0.2/harbor.acme.com.log')];
  const { findings } = await read({ findings: [finding('a', { steps, evidence })] }, { redact: 'identifiers' });
  expect(findings[0].evidence[0]).toMatchObject({
    file: '[ip-1]/[host-1].log',
    text: '[ip-1] and [ip-2] reached [host-1]',
  });
  expect(findings[0].steps[0]).toMatchObject({
    text: 'Ask [host-1].',
    command: "curl https://'<registry>'/v2/ -o out",
    placeholders: ['registry'],
  });
});

test('a host that only a command names is withheld too', async () => {
  const steps = [step({ command: 'curl https://{{server}}/' }, { server: 'vc.dc1.acme' })];
  const { findings } = await read({ findings: [finding('a', { steps })] }, { redact: 'identifiers' });
  expect(findings[0].steps[0].placeholders).toEqual(['server']);
});

test('a command whose fixed words hold a term is left out, never altered', async () => {
  const steps = [step({ command: 'contoso-tool reset' }), step({ command: 'true' })];
  const notChecked = [{ rule: 'a', missing: 'logs', collect: 'contoso-tool logs' }];
  const report = await read({ findings: [finding('a', { steps })], notChecked }, { terms: ['Contoso'] });
  expect(report.findings[0].steps.map(({ command }) => command)).toEqual([undefined, 'true']);
  expect(report.findings[0].steps[0].text).toContain('left out');
  expect(report.notChecked[0].collect).toMatch(/^echo /);
});

test('a pack’s rule gives no host away in its id or in the fixed words of a command', async () => {
  const change = { pack: 'team', rule: 'team:a/cannot-reach-vault-acme-com', title: 'Cannot reach vault.acme.com' };
  const steps = [step({ command: 'ping vault.acme.com' })];
  expect(
    await write({ findings: [finding('a', { ...change, steps })] }, 'json', { redact: 'identifiers' }),
  ).not.toContain('acme');
});

test('a term cannot damage the fields that scripts read', async () => {
  const { findings, bundle } = await read(
    { findings: [finding('error')] },
    { terms: ['error', 'active', '2026', 'ab', 'read'] },
  );
  expect(findings[0]).toMatchObject({
    id: 'error',
    severity: 'error',
    state: 'active',
    title: 'Title of [term-1]',
    steps: [{ risk: 'read-only' }],
  });
  expect(bundle).toMatchObject({ id: 'abababababab', collectedAt: '2026-03-04T11:45:00.000Z' });
});

test('a pack’s rule gives no term away in its id', async () => {
  const rule = 'northwind:apps/northwind-db-down';
  const change = {
    findings: [finding('a', { rule, pack: 'northwind' })],
    notChecked: [{ rule, missing: 'a log', collect: 'true' }],
  };
  for (const format of FORMATS) expect(await write(change, format, { terms: ['Northwind'] })).not.toMatch(/northwind/i);
});
