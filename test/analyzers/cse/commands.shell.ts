import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { variablesExample } from '../../../analyzers/cse/shared/examples.ts';
import * as step from '../../../analyzers/cse/shared/steps.ts';
import { analyzeFiles, knowledge } from '../../support/analyze.ts';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { filesOf } from '../../../engine/rules/examples.ts';
import { commandsOf, shell, verdicts } from '../stand-ins.ts';

const VALUES = { resource: 'vcd_rde.shop', cluster: 'shop', clusterName: 'shop', rule: 'cse/disk-too-small' };
const SOUND = [true, false, false];
const commandOf = (source, part = '') => commandsOf(source, VALUES, 'cse').findLast((it) => it.includes(part));

const RESOURCE = { address: 'vcd_rde.shop', type: 'vcd_rde', mode: 'managed' };
const STATUS = { vcdKe: { state: 'provisioned' } };
const state = (entity) =>
  JSON.stringify({ values: [{ ...RESOURCE, values: { computed_entity: JSON.stringify(entity) } }] });
const change = (actions, entity = {}, more = {}) => ({
  ...RESOURCE,
  change: { actions, after: { input_entity: JSON.stringify(entity) } },
  ...more,
});
const plan = (...changes) => JSON.stringify({ resource_changes: changes });
const UPDATE = change(['update'], { status: STATUS });
const DELETION = change(['update'], { status: STATUS, spec: { vcdKe: { markForDelete: true } } });
const clusters = (...states) =>
  JSON.stringify(states.map((it) => ({ type: 'vcd_cse_kubernetes_cluster', values: { state: it } })));

it.each([
  ['cse-check-cluster', 'shop  acme  CREATE:SUCCEEDED', 'shop-2  acme  CREATE:SUCCEEDED\nshop  acme  CREATE:FAILED'],
  ['cse-check-server', 'status  Running', 'status  Disabled'],
  ['cse-check-load-balancers', 'web LoadBalancer 192.0.2.1', 'web LoadBalancer <pending>'],
  ['cse-check-states', clusters('provisioned'), clusters('provisioned', 'error')],
  ['cse-check-states', clusters('provisioned'), clusters()],
  [
    'cse/cloud-director-login-failed',
    'pod/capvcd-controller-manager-1',
    'pod/capvcd-controller-manager-1 Error creating VCD client',
  ],
])('%s passes when all is well, and fails on the fault or when it cannot ask', (source, well, faulty) => {
  expect(verdicts(commandOf(source), well, faulty)).toEqual(SOUND);
});

it.each([
  ['drops the status', plan(change(['update']))],
  ['marks the cluster for deletion', plan(DELETION)],
  ['replaces the entity', plan(change(['delete', 'create'], { status: STATUS }))],
  ['also changes another entity', plan(UPDATE, { ...UPDATE, address: 'vcd_rde.other' })],
  ['changes another entity instead', plan({ ...UPDATE, address: 'vcd_rde.other' })],
])('an update is stopped when its plan %s', (_, faulty) => {
  const well = plan(UPDATE, change(['no-op'], {}, { address: 'vcd_rde.settings' }));
  expect(verdicts(commandOf(step.safeUpdate(), 'markForDelete'), well, faulty)).toEqual(SOUND);
});

it('a deletion must be asked of CSE, and leave nothing to create', () => {
  expect(verdicts(commandOf(step.safeDeletion(), 'markForDelete'), plan(DELETION), plan(UPDATE))).toEqual(SOUND);
  expect(verdicts(commandOf(step.safeDeletion()), '{}', plan(change(['create'])))).toEqual(SOUND);
});

it('every backup proves itself', () => {
  expect(verdicts(commandOf([step.BACK_UP_STATE]), '{"lineage":"1"}', '')).toEqual(SOUND);
  expect(verdicts(commandOf(step.safeUpdate(), 'status.json'), state({ status: STATUS }), state({}))).toEqual(SOUND);
  const previous = [{ 'terraform.tfstate.backup': '{"type": "vcd_rde"}' }, { 'terraform.tfstate.backup': '{}' }, {}];
  expect(previous.map((files) => shell('', files).succeeds(commandOf([step.SAVE_PREVIOUS_STATE])))).toEqual(SOUND);
});

it('a corrected setting is judged by a new analysis', () => {
  const report = (rule) => JSON.stringify({ findings: [{ rule, state: 'latent' }] });
  expect(verdicts(commandOf(step.ANALYSE_PLAN), report('cse/health-check-missing'), report(VALUES.rule))).toEqual(
    SOUND,
  );
});

it.each([
  [
    'cse/auto-repair-left-on',
    'autoRepairOnErrors == false',
    state({ spec: { vcdKe: { autoRepairOnErrors: false } } }),
    state({ spec: { vcdKe: { autoRepairOnErrors: true } } }),
  ],
  ['cse/cluster-destroy-planned', 'index("delete")', plan(UPDATE), plan(change(['create', 'delete']))],
])('%s checks its own fault', async (id, part, well, faulty) => {
  const [example] = knowledge.rules.find((rule) => rule.id === id).examples.matches;
  const { findings } = await analyzeInScratch(inputsOf(filesOf(example)), knowledge);
  const { command } = findings.find(({ rule }) => rule === id).steps.find((it) => it.command?.includes(part));
  const named = command.replace(/--arg r \S+/, '--arg r vcd_rde.shop');
  expect(verdicts(named, well, faulty)).toEqual(SOUND);
});

it.each([
  ['utf8', '"Köln"', ''],
  // Bytes of an unknown code page are left as they are, and the last command lists their line.
  ['cp1252', '“Köln”', '6\n'],
])('typographic characters in %s are replaced, or else listed', async (encoding, site, left) => {
  const saved = (lines) => iconv.encode(variablesExample(lines).files['terraform.tfvars'], encoding);
  const files = {
    'terraform.tfvars': saved('disk = “30Gi”\r\ntkr_version = “v1.25.7—vmware.2”\npolicy = “”””\nsite = “Köln”'),
  };
  const { findings } = await analyzeFiles(files);
  const [backUp, replace, check] = findings.find(({ rule }) => rule === 'cse/typographic-characters').steps;
  const { cwd, succeeds, read } = shell('', files);
  const fixed = saved(`disk = "30Gi"\r\ntkr_version = "v1.25.7---vmware.2"\npolicy = "\\"\\""\nsite = ${site}`);
  expect(succeeds(`${backUp.command} && ${replace.command} && ${check.command} > left`)).toBe(true);
  expect(readFileSync(join(cwd, 'terraform.tfvars'), 'latin1')).toBe(fixed.toString('latin1'));
  expect(read('left')).toBe(left);
});

it.each(['|touch ran;.tfvars', '>made.tfvars'])('the name %s is only a name to those commands', async (name) => {
  const files = { [name]: variablesExample('disk = “30Gi”').files['terraform.tfvars'] };
  const { findings } = await analyzeFiles(files);
  const { cwd, succeeds } = shell('', files);
  expect(findings[0].steps.slice(0, 3).map(({ command }) => succeeds(command))).toEqual([true, true, true]);
  expect(readdirSync(cwd).sort()).toEqual([name, `${name}.typeset`]);
});
