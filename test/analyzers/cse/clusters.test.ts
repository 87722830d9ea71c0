import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import * as example from '../../../analyzers/cse/shared/examples.ts';
import { analyzeFiles } from '../../support/analyze.ts';
import { ENTITY_ID, hiddenText, stateText, statusText, stored, updateText } from '../../support/terraform.ts';

const { changeOf, entityOf, manifestText, planExample, PROVISIONED, statusOf, updateExample, variablesExample } =
  example;
const LIVE = entityOf(PROVISIONED, {}, manifestText());
const NEW = entityOf(undefined, {}, manifestText());

async function cse(files) {
  const { findings, notices } = await analyzeFiles(files);
  expect(notices.filter(({ code }) => code === 'rule-failed')).toEqual([]);
  return findings.filter(({ rule }) => rule.startsWith('cse/'));
}

const verdicts = async (files) =>
  (await cse(files)).map(({ rule, confidence }) => `${rule.slice(4)} ${confidence}`).sort();
const named = (entity, name) => ({ ...entity, metadata: { name } });

describe('correct input raises nothing', () => {
  it.each([
    ['a manifest', { 'cluster.yaml': manifestText() }],
    [
      'its template',
      {
        'cluster.yaml': manifestText(/ledger/g, '${CLUSTER_NAME}')
          .replace('600s', '${NODE_STARTUP_TIMEOUT}s')
          .replace('replicas: 3', 'replicas: ${COUNT}'),
      },
    ],
    ['a creation', planExample({ actions: ['create'], input: NEW }).files],
    ['a creation whose input is not known yet', planExample({ actions: ['create'] }).files],
    ['an update', updateExample(LIVE, LIVE).files],
    ['an update whose input is not known yet', planExample({ actions: ['update'], live: LIVE }).files],
    ['a deletion through CSE', updateExample(LIVE, entityOf(PROVISIONED, { markForDelete: true })).files],
    ['a state', { 'terraform.tfstate': stateText([stored(LIVE)]) }],
    ['plan text that adds the status', { 'plan.txt': updateText(statusText('+', 'provisioned')) }],
    ['plan text that hides an unchanged status', { 'plan.txt': updateText(hiddenText(5)) }],
    ['plan text that is truncated', { 'plan.txt': updateText(hiddenText(4)).split('EOT\n')[0] }],
    [
      'the removal of another entity',
      planExample({
        actions: ['delete'],
        live: {},
        attributes: { rde_type_id: 'urn:vcloud:type:vmware:VCDKEConfig:1.1.0' },
      }).files,
    ],
    [
      'objects that a cluster has stored',
      { 'dump.yaml': manifestText('600s', '6').replaceAll('metadata:', 'metadata:\n  uid: u1') },
    ],
  ])('%s', async (_, files) => {
    expect(await verdicts(files)).toEqual([]);
  });
});

describe('plans', () => {
  it.each([
    [['update-drops-status confirmed'], updateText(statusText('-', 'provisioned'))],
    [['update-drops-status likely'], updateText(hiddenText(4))],
    [['update-while-not-provisioned likely'], updateText(statusText('+', 'provisioning'))],
    [['cluster-destroy-planned possible'], '  # vcd_rde.ledger will be destroyed\n'],
    [
      ['cluster-destroy-planned confirmed'],
      `  # vcd_rde.a must be replaced\n-/+ resource "vcd_rde" "a" {\n      ~ id  = "${ENTITY_ID}" -> (known after apply)\n      ~ org = "a" -> "b" # forces replacement\n    }\n`,
    ],
    [[], updateText(hiddenText(4)) + updateText(statusText('+', 'provisioned'))],
  ])('finds %j in text', async (expected, text) => {
    expect(await verdicts({ 'plan.txt': text })).toEqual(expected);
  });

  it('gives one finding for a plan in both forms', async () => {
    expect(await verdicts({ ...updateExample(LIVE, NEW).files, 'plan.txt': updateText(hiddenText(4)) })).toEqual([
      'update-drops-status confirmed',
    ]);
  });

  it('judges only the later of two plans', async () => {
    const plan = (timestamp, input) =>
      JSON.stringify({ timestamp, resource_changes: [changeOf({ actions: ['update'], live: LIVE, input })] });
    expect(
      await verdicts({ 'b.json': plan('2025-01-01T10:00:00Z', NEW), 'a.json': plan('2025-01-01T11:00:00Z', LIVE) }),
    ).toEqual([]);
  });

  it('quotes an address with keys, and writes what can hold the token to private files', async () => {
    const address = 'module.site["a b"].vcd_rde.cluster["ledger"]';
    const [{ steps }] = await cse(planExample({ actions: ['update'], live: LIVE, input: NEW, address }).files);
    const commands = steps.flatMap(({ command }) => command ?? []);
    expect(commands.join('\n')).toContain(`--arg r '${address}'`);
    const printing = commands.filter((command) => /terraform (?:plan|apply|state)/.test(command));
    expect(printing.filter((command) => !/^\(umask 077;.* > |> \/dev\/null$/.test(command))).toEqual([]);
  });
});

describe('several copies', () => {
  const risky = entityOf(statusOf('provisioned', { vcdKeVersion: '4.1.0' }), { autoRepairOnErrors: true });

  it('keeps apart the clusters of two workspaces that share an address', async () => {
    const found = await cse({
      'a/terraform.tfstate': stateText([stored(named(risky, 'one'))]),
      'b/terraform.tfstate': stateText([stored(named(risky, 'two'))]),
    });
    expect(found.map(({ subject }) => subject).sort()).toEqual([
      'Cluster one (vcd_rde.cluster)',
      'Cluster two (vcd_rde.cluster)',
    ]);
  });

  it('judges the state, not its backup', async () => {
    const files = (serial) => ({
      'terraform.tfstate': stateText([stored(LIVE)], 5),
      'other.tfstate': stateText([stored(risky)], serial),
    });
    expect(await verdicts(files(4))).toEqual([]);
    expect(await verdicts(files(6))).toEqual(['auto-repair-left-on confirmed']);
  });

  it('finds a mistake in the YAML that a plan is about to send, not in the one that it corrects', async () => {
    const bad = entityOf(PROVISIONED, {}, manifestText('600s', '15ms'));
    expect(await verdicts(updateExample(LIVE, bad).files)).toEqual(['health-check-timeout-invalid confirmed']);
    expect(await verdicts(updateExample(bad, LIVE).files)).toEqual([]);
  });
});

describe('typographic characters', () => {
  it('reports only them, and never shows the password between them', async () => {
    const files = variablesExample(
      'cluster_author_password = “w1nter Garden”\ntkr_version = “v1.25.7—vmware.2-tkg.1”\nworker_placement_policy = “”””',
    ).files;
    const found = await cse(files);
    expect(found.map(({ rule }) => rule)).toEqual(['cse/typographic-characters']);
    expect(found[0].evidence.map(({ line }) => line)).toEqual([3, 4, 5]);
    expect(JSON.stringify(found)).not.toMatch(/w1nter|Garden/);
  });

  it.each([
    ['cp932', '東京'],
    ['cp866', 'Тест'],
  ])('does not take the first byte of a word in %s for a curly quote', async (page, word) => {
    const manifest = iconv.encode(manifestText('---\n', `site: ${word}\n---\n`), page);
    expect(await verdicts({ 'cluster.yaml': manifest })).toEqual([]);
  });

  it('finds a typeset document separator, and a long dash inside straight quotes', async () => {
    expect(await verdicts({ 'cluster.yaml': manifestText('---\n', '—\n') })).toContain(
      'typographic-characters confirmed',
    );
    expect(await verdicts(variablesExample('tkr_version = "v1.25.7–vmware.2-tkg.1"').files)).toEqual([
      'typographic-characters confirmed',
    ]);
  });
});
