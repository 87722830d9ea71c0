import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { stableTextOf } from '../../../engine/authoring/stable-text.ts';
import { capturesOf } from '../../../engine/match/re2.ts';
import { filesBelow, openLibrary, RULE } from '../../support/library.ts';
import { install, LEDGER_LINE, ledgerRule, packFolder } from '../../support/packs.ts';
import { podOf } from '../../support/rules.ts';

const SECRET = 'Zq8vTn41xLw0pR';

describe('a rule made from a line', () => {
  it.each([
    ['plain', LEDGER_LINE, 'refused the seal'],
    [
      'klog',
      'E0412 08:15:02.123456   1 sync.go:88] "Seal was refused" err="stamp 4411 is stale for shard eu-7" pod="shop/web-0"\n',
      'is stale for shard',
    ],
    [
      'JSON',
      '{"level":"error","ts":"2026-04-12T08:15:02Z","msg":"seal was refused","error":"dial 10.0.0.7:443: stamp is stale"}\n',
      'seal was refused',
    ],
    [
      'logr',
      'E0412 08:15:02.123456   1 sync.go:88] controllers/Seal "msg"="Unable to seal the shard" "error"="stamp is stale"  "shard"="eu-7"\n',
      'Unable to seal the shard',
    ],
    [
      'logfmt',
      'time="2026-04-12T08:15:02Z" level=error msg="cannot seal volume vol-81: stamp is stale"\n',
      'stamp is stale',
    ],
    [
      'syslog',
      "Apr 12 08:15:02 node-1 sealer[311]: can't open {{vault}}   $(id) for tenant 'acme': stamp is stale\n",
      'stale',
    ],
    [
      'secret-bearing',
      `2026-04-12T08:15:02Z ERROR login to ledger refused for password=${SECRET} at https://bob:${SECRET}@db.example.com/x\n`,
      'login to ledger',
    ],
    [
      'condition',
      `${podOf('web-0', { ready: false, message: 'ledger shard eu-7 refused the seal' })}\n`,
      'refused the seal',
    ],
  ])('validates, passes its examples and fires, from a %s line', async (_, line, stable) => {
    const { call, add } = openLibrary();
    const bundle = await add({ 'a.log': line });
    const { yaml } = await call('draftRule', { bundle, file: 'bundle/a.log', line: 1 });
    expect(parse(yaml).match[0].all.join('\n')).toContain(stable);
    expect([yaml, await call('checkRule', { yaml })]).toMatchObject([
      yaml,
      { problems: [], failures: [], examples: 2 },
    ]);
    const trial = await call('tryRule', { yaml, bundle });
    expect(trial.fires).toBe(true);
    expect(JSON.stringify([yaml, trial])).not.toContain(SECRET);
  });

  it('captures what varies, and matches it with other values', async () => {
    const { call, add } = openLibrary();
    const { yaml } = await call('draftRule', {
      bundle: await add({ 'a.log': LEDGER_LINE }),
      file: 'bundle/a.log',
      line: 1,
    });
    const bundle = await add({ 'b.log': LEDGER_LINE.replace('eu-7', 'us-2') });
    expect((await call('tryRule', { yaml, bundle })).findings).toMatchObject([{ subject: 'Shard us-2' }]);
  });

  it("refuses a resource's field, which no matcher would see", async () => {
    const { call, add } = openLibrary();
    const bundle = await add({ 'a.yaml': 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: checkout-service\n' });
    await expect(call('draftRule', { bundle, file: 'bundle/a.yaml', line: 4 })).rejects.toThrow('field of a resource');
  });

  it('takes only text that is in the message', () => {
    const word = fc.oneof(
      fc.constantFrom('failed', 'volume', 'pod "a-1"', '10.0.0.1:80', 'err="x"', '  '),
      fc.string(),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const text = words.join(' ');
        const { literals, captures } = stableTextOf(text);
        for (const literal of literals) expect(text).toContain(literal);
        for (const { name, pattern, value } of captures) expect(capturesOf(pattern, text)?.[name]).toBe(value);
      }),
      { seed: 8, numRuns: 300 },
    );
  });
});

describe('a local pack', () => {
  it('is made, edited and emptied by saving and deleting rules', async () => {
    const { call } = openLibrary();
    const { id } = await call('saveRule', { yaml: ledgerRule() });
    await expect(call('saveRule', { yaml: ledgerRule() })).rejects.toThrow('Line 2 of the rule: id:');
    await call('saveRule', { yaml: ledgerRule({ id: 'team:ledger/renamed' }), replaces: id });
    expect(await call('listRules', { text: 'QUORUM stamp' })).toMatchObject({
      rules: [{ id: 'team:ledger/renamed', title: 'Shard <shard> has a stale stamp' }],
      packs: [{ name: 'team', version: '2', local: true, rules: 1 }],
    });
    await expect(call('previewPack', { path: packFolder() })).rejects.toThrow('export and remove that one first');
    await call('deleteRule', { rule: 'team:ledger/renamed' });
    expect((await call('listRules', {})).packs).toEqual([]);
  });

  it("takes no rule whose examples fail, and changes nobody else's rules", async () => {
    const library = openLibrary();
    const failing = ledgerRule({ examples: { matches: [{ text: LEDGER_LINE }], ignores: [LEDGER_LINE] } });
    await expect(library.call('saveRule', { yaml: failing })).rejects.toThrow('examples.ignores.0: the rule found');
    await install(library, packFolder());
    await expect(library.call('saveRule', { yaml: ledgerRule({ id: 'team:a/b' }) })).rejects.toThrow('from elsewhere');
    await expect(library.call('deleteRule', { rule: 'team:ledger/stale-stamp' })).rejects.toThrow('from elsewhere');
    await expect(library.call('deleteRule', { rule: RULE })).rejects.toThrow('built in');
  });
});

describe('explaining', () => {
  const seal = { all: 'refused the seal' };
  const line = LEDGER_LINE.replace('\n', ` password=${SECRET}\n`);
  it.each([
    [{ match: [{ all: ['refused the seal', 'no such'] }] }, 'It also contains “no such”'],
    [{ match: [{ ...seal, unless: 'stale' }] }, 'It contains none of “stale”'],
    [{ match: [{ ...seal, pattern: 'us-\\d' }] }, 'It matches us-\\d'],
    [{ match: [{ ...seal, in: ['event'] }] }, 'It is in an event'],
    [{ match: [{ ...seal, from: 'kubelet' }] }, 'matches kubelet'],
    [{ match: [{ ...seal, near: { all: 'disk' } }] }, 'contain “disk”'],
    [{ atLeast: { count: 3 } }, 'It is seen 3 times'],
    [{ unless: [{ all: 'quorum stamp' }] }, 'excludes it'],
    [{ match: undefined, resources: [{ kind: 'Node', when: 'true' }] }, 'of kind Node'],
    [{ match: undefined, resources: [{ kind: 'Pod', when: 'self.spec.x == 1' }] }, 'self.spec.x == 1'],
    [{}, undefined],
  ])('names the one condition that fails in %j, and changes nothing', async (keys, failed) => {
    const library = openLibrary();
    const bundle = await library.add({ 'a.log': line, 'pod.json': podOf('web-0') });
    await install(library, packFolder({ 'r.yaml': ledgerRule({ title: 'Stale', ...keys }) }));
    const stored = () => filesBelow(library.folder).map((file) => readFileSync(join(library.folder, file), 'hex'));
    const before = stored();
    const explanation = await library.call('explainRule', { rule: 'team:ledger/stale-stamp', bundle });
    const unmet = explanation.conditions.filter(({ met }) => met === false).map(({ condition }) => condition);
    expect([explanation.fires, unmet.length]).toEqual([!failed, failed ? 1 : 0]);
    expect(unmet.join()).toContain(failed ?? '');
    expect(JSON.stringify(explanation)).not.toContain(SECRET);
    expect(stored()).toEqual(before);
  });

  it('ends a live trial when the next begins', async () => {
    const { call, add } = openLibrary();
    const input = { yaml: ledgerRule(), bundle: await add({ 'a.log': LEDGER_LINE }), live: true };
    const results = await Promise.allSettled([call('tryRule', input), call('tryRule', input)]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });
});
