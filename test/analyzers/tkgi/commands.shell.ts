import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as example from '../../../analyzers/tkgi/zones/examples.ts';
import { checkDefined, retireZones } from '../../../analyzers/tkgi/zones/steps.ts';
import { stepsOn } from '../../../engine/rules/playbooks/routes.ts';
import { analyzeFiles, knowledge } from '../../support/analyze.ts';
import { commandsOf, prints, shell, verdicts } from '../stand-ins.ts';

const VALUES = {
  environment: 'lab',
  deployment: 'shop',
  config: 'own',
  cluster: 'ledger',
  zone: 'b',
  errand: 'smoke',
  used: 'bpm/1.2',
  plan: 'p-1',
  instance: 'db/0',
  mount: '/var/vcap/store',
};
const stepsOf = (sources, values) => stepsOn(['tkgi'], sources, { playbooks: knowledge.playbooks, values });
const commandOf = (source) => commandsOf(source, VALUES).at(-1);

describe('a backup', () => {
  const json = (content) => JSON.stringify({ Tables: [{ Rows: [{ content }] }], Lines: [] });
  const REFUSED = JSON.stringify({ Tables: null, Blocks: null, Lines: ['Not authorized', 'Exit code 1'] });

  it.each([
    ['bosh-save-config', json('azs: []'), 'own-original.yml'],
    ['bosh-save-manifest', 'azs: []', 'shop-original.yml'],
  ])('by %s is private, and is never overwritten', (use, output, file) => {
    const { cwd, read, succeeds } = shell(prints(output));
    expect([succeeds(commandOf(use)), succeeds(commandOf(use))]).toEqual([true, false]);
    expect(read(file)).toBe('azs: []\n');
    expect(statSync(join(cwd, file)).mode & 0o077).toBe(0);
  });

  it.each([
    ['bosh-save-config', prints(REFUSED, 1)],
    ['bosh-save-config', prints(REFUSED)],
    ['bosh-save-config', prints(json(''))],
    ['bosh-save-config', 'exit 0'],
    ['bosh-save-manifest', prints('name: sh', 1)],
    ['bosh-save-manifest', 'exit 0'],
  ])('by %s fails and leaves no file when bosh does: %j', (use, script) => {
    const { cwd, succeeds } = shell(script);
    expect(succeeds(commandOf(use))).toBe(false);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it('that proves itself comes right before a config is deleted', async () => {
    const { findings } = await analyzeFiles({
      'task.txt': example.errorExample('b'),
      'list.txt': example.deploymentsExample('harbor'),
    });
    const { steps } = findings.find(({ rule }) => rule === 'tkgi/cloud-config-orphaned');
    const { command } = steps[steps.findIndex((step) => step.command?.includes('delete-config')) - 1];
    expect(shell(prints(json('azs: []'))).succeeds(command)).toBe(true);
    expect(shell(prints(REFUSED, 1)).succeeds(command)).toBe(false);
  });
});

const DEPLOYED = 'done \tcreate deployment\t/deployments/shop\t';
const FAILED = 'error\tcreate deployment\tTimed out\t\n     \t                 \tand more\t';
const errand = (name, errored) =>
  `done \trun errand ${name} from deployment shop\t${1 - errored} succeeded, ${errored} errored, 0 canceled\t`;

it.each([
  ['bosh-check-task', `${DEPLOYED}\n${FAILED}`, `${FAILED}\n${DEPLOYED}`],
  ['bosh-check-task', `${errand('a', 0)}\n${DEPLOYED}`, `${errand('a', 0)}\n${FAILED}`],
  [
    'bosh-check-task',
    `${errand('a', 0)}\n${errand('a', 1)}\n${DEPLOYED}`,
    `${errand('b', 0)}\n${errand('a', 1)}\n${DEPLOYED}`,
  ],
  ['bosh-check-task', `${DEPLOYED}\n${errand('a', 1)}`, `processing\tcreate deployment\t\t\n${DEPLOYED}`],
  [
    'bosh/errand-failed',
    `${errand('other', 1)}\n${errand('smoke', 0)}`,
    `${errand('smoke-2', 0)}\n${errand('smoke', 1)}\n${errand('smoke', 0)}`,
  ],
  ['bosh/still-in-use', 'bpm/1.20\tjammy/1\t', 'bpm/1.2\tjammy/1\t'],
  ['tkgi-check-zone-unused', 'azs: [b-new, new.b]', 'azs:\n- b'],
  ['bosh-check-vms', 'web/1\trunning\t\nidle/2\t-\t', 'web/1\trunning\t\ndb/2\tunresponsive agent\t'],
  ['bosh-check-director-processes', "Process 'nats'  running", "Process 'nats'  running\nProcess 'uaa'  not monitored"],
  ['tkgi-check-cluster', 'Last Action State:   succeeded', 'Last Action State:   failed'],
  ['tkgi-check-zone-unused', 'a', 'b'],
  [
    'opsman-check-run',
    '[{"id":2,"status":"succeeded"},{"id":1,"status":"failed"}]',
    '[{"id":2,"status":"failed"},{"id":1,"status":"succeeded"}]',
  ],
])('%s passes when all is well, and fails on the fault or when it cannot ask', (use, well, faulty) => {
  expect(verdicts(commandOf(use), well, faulty)).toEqual([true, false, false]);
});

it("never judges a deployment by the Director's newest task", () => {
  expect(commandsOf('bosh-check-task', { environment: 'lab' })).toEqual([
    expect.stringContaining(" -d '<deployment>' "),
  ]);
});

it('finds a disk that is out of space or inodes through bosh ssh', () => {
  const ssh = 'for last; do :; done; exec sh -c "$last"';
  const dfs = [prints('Use% IUse%\n 89%  9%'), prints('Use% IUse%\n100%  9%'), prints('Use% IUse%\n 9% 97%'), 'exit 1'];
  expect(dfs.map((df) => shell(ssh, {}, { df }).succeeds(commandOf('bosh-check-disk')))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe('a removed zone', () => {
  it('is retired only when no instance is left in it', () => {
    const command = commandsOf(retireZones(['b']), VALUES).find((it) => it.includes('--column=az'));
    expect(verdicts(command, 'a    \t\nb-new\t', 'a    \t\nb    \t')).toEqual([true, false, false]);
  });

  it('counts as restored when any config defines it', () => {
    const director = (defining) => `case "$*" in
      *' configs '*) printf 'own\\t\\ndefault\\t\\n' ;;
      *--name=${defining}*) echo '{"Tables":[{"Rows":[{"content":"defines"}]}]}' ;;
      'interpolate - --path /azs/name=b/name') grep -q defines ;;
      *) exit 1 ;; esac`;
    const scripts = [director('default'), director('own'), director('neither'), 'exit 1'];
    expect(scripts.map((script) => shell(script).succeeds(commandOf([checkDefined('b')])))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

it('writes the ops file that adds a zone to a subnet', () => {
  const values = { ...VALUES, network: 'edge', subnetIndex: '1' };
  const { read, succeeds } = shell('cat');
  expect(succeeds(commandsOf('bosh/zone-without-subnet', values).find((it) => it.includes('interpolate')))).toBe(true);
  expect(JSON.parse(read('own-edited.yml'))).toEqual([
    { type: 'replace', path: '/networks/name=edge/subnets/1/azs/-', value: 'b' },
  ]);
});

it("labels no step read-only that writes to the Director's database", () => {
  const steps = knowledge.rules.flatMap(({ definition }) => stepsOf(definition?.steps ?? [], null));
  const writing = steps.filter(({ command = '' }) => /\bbosh .* (?:deploy|cloud-check)(?: |$)/.test(command));
  expect(writing).not.toEqual([]);
  expect(writing.filter(({ risk, command }) => risk === 'read-only' || command.includes('--dry-run'))).toEqual([]);
});

it.each([
  ['cf-0123456789abcdef0123', ['om apply-changes --product-name cf']],
  [
    `service-instance_${example.EXAMPLE_ID}`,
    ['om apply-changes --product-name pivotal-container-service', "tkgi upgrade-cluster '<cluster>' --wait"],
  ],
])('changes the deployment %s through its owner alone', async (deployment, commands) => {
  const { findings } = await analyzeFiles({
    'task.txt': `Using deployment '${deployment}'\nError: Instance group 'web' must specify at least one network\n`,
  });
  const { steps } = findings.find(({ rule }) => rule === 'bosh/default-network-unclear');
  expect(steps.flatMap(({ risk, command }) => (risk !== 'read-only' && command) || [])).toEqual(commands);
});
