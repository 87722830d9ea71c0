import type { Risk, StepTemplate } from '../../../engine/model/index.ts';

const WORKSPACE = 'terraform';
const CLOUD_DIRECTOR = 'cloud-director';

export const run = (text: string, command: string, more: Partial<StepTemplate> = {}): StepTemplate => ({
  text,
  command,
  runOn: WORKSPACE,
  risk: 'read-only',
  ...more,
});

export const edit = (text: string): StepTemplate => ({
  text,
  runOn: WORKSPACE,
  risk: 'changes',
  byHand: 'the change belongs in your own Terraform files.',
});
export const decide = (text: string): StepTemplate => ({ text, runOn: WORKSPACE, risk: 'read-only' });
export const inPortal = (text: string, more: Partial<StepTemplate> = {}): StepTemplate => ({
  text,
  runOn: CLOUD_DIRECTOR,
  risk: 'read-only',
  ...more,
});

export const changeInPortal = (text: string, risk: Risk = 'changes'): StepTemplate =>
  inPortal(text, { risk, byHand: 'it is done in the portal.' });

export const onRoute = (route: string, steps: StepTemplate[]): StepTemplate[] =>
  steps.map((step) => ({ ...step, route }));

// An entity holds the API token twice, so these print only the fields that are asked for. `resource` is an address or a name.
const fromState = (filter: string): string =>
  `terraform show -json | jq --arg r {{resource}} '.. | objects | select(.type == "vcd_rde" and .mode == "managed" and (.address == $r or .values.name == $r)) | .values.computed_entity | fromjson | ${filter}'`;

export const showEntity = (text: string, filter: string, expect?: string): StepTemplate =>
  run(text, fromState(filter), { expect });

// jq -e alone passes on empty input in version 1.6, so grep gives the exit status.
export const checkEntity = (text: string, condition: string, expect: string): StepTemplate =>
  run(text, `${fromState(condition)} | grep -x true`, { expect });

const ENTITY_CHANGES = '[.resource_changes[]? | select(.type == "vcd_rde" and .change.actions != ["no-op"])]';

/** `condition` is of the list of entities that the saved plan changes. */
export const checkPlan = (text: string, condition: string, expect: string): StepTemplate =>
  run(text, `terraform show -json tfplan | jq --arg r {{resource}} '${ENTITY_CHANGES} | ${condition}' | grep -x true`, {
    expect,
  });

export const DISCARD_PLAN = decide('Do not apply this plan. If Terraform is waiting for an answer, answer no.');

export const BACK_UP_STATE = run(
  'Back up the Terraform state. It has the API token in plain text.',
  '(umask 077; f="backup-$(date +%Y%m%d-%H%M%S).tfstate"; terraform state pull > "$f" && grep -q lineage "$f")',
);

export const SAVE_PREVIOUS_STATE = run(
  'Save the previous state before another Terraform run overwrites it. With a remote backend, fetch the version from before that change instead.',
  `(umask 077; set -C; grep -q '"vcd_rde"' terraform.tfstate.backup && cat terraform.tfstate.backup > previous.tfstate)`,
  { expect: 'It fails if that state has no entity, or previous.tfstate exists already.' },
);

export const REFRESH = run(
  'Read the entity from Cloud Director into the state. Nothing changes in Cloud Director; the output is dropped because it can show the token.',
  'terraform apply -refresh-only -auto-approve -input=false > /dev/null',
  { risk: 'changes' },
);

export const PLAN = run(
  'Make a new plan. The plan and its text can contain the token, so both go to private files.',
  '(umask 077; terraform plan -input=false -no-color -out=tfplan > plan.txt)',
);

export const CHECK_PROVISIONED = run(
  'Check the state of cluster {{cluster}}.',
  `${fromState('.status.vcdKe.state')} | grep -x '"provisioned"'`,
  { expect: '"provisioned". If it prints nothing, do not update the cluster.' },
);

const INCLUDE_STATUS: StepTemplate[] = [
  run(
    'Save the whole status as CSE last wrote it.',
    `(umask 077; ${fromState('.status')} > status.json && grep -q '"vcdKe"' status.json)`,
    {
      expect: "It fails unless the file contains CSE's part of the status. Then do not continue.",
    },
  ),
  edit(
    'Send that status back with the entity: add "status": ${status} beside "spec" in the JSON template, and pass status = file("status.json") to templatefile. If the resource ignores changes to input_entity, remove that for this update.',
  ),
];

const checkPlannedStatus = (isDeletion: boolean): StepTemplate =>
  checkPlan(
    `Check that the plan only updates {{resource}}, includes its status, and ${isDeletion ? 'marks' : 'does not mark'} it for deletion.`,
    'length == 1 and (.[0] | (.address == $r or .change.after.name == $r) and .change.actions == ["update"] and ' +
      `(.change.after.input_entity | fromjson | .status.vcdKe != null and (.spec.vcdKe.markForDelete == true) == ${isDeletion}))`,
    'true. If it fails, do not apply.',
  );

// Terraform prints its outputs after an apply, and the computed entity is often one of them.
const APPLY = '(umask 077; terraform apply -no-color tfplan > apply.txt)';

/** An update replaces the whole entity, so it must carry the status that CSE last wrote. */
export function safeUpdate(change: StepTemplate[] = []): StepTemplate[] {
  return [
    BACK_UP_STATE,
    REFRESH,
    CHECK_PROVISIONED,
    ...INCLUDE_STATUS,
    ...change,
    PLAN,
    checkPlannedStatus(false),
    run(
      'Read plan.txt, then apply at once, before the status is stale. Nodes are added, removed or replaced if the plan changes their number or their templates.',
      APPLY,
      { risk: 'disruptive' },
    ),
    REFRESH,
    showEntity(
      'Check that the cluster kept its status.',
      '{state: .status.vcdKe.state, autoRepair: .spec.vcdKe.autoRepairOnErrors, pools: .status.capvcd.nodePool}',
      'The state is "provisioned", and after a while each pool has the replicas that it should.',
    ),
    CHECK_PROVISIONED,
  ];
}

/** CSE removes the VMs and load balancers only when it is asked through the entity. */
export function safeDeletion(): StepTemplate[] {
  return [
    BACK_UP_STATE,
    REFRESH,
    ...INCLUDE_STATUS,
    edit('Set delete = true. Add force_delete = true only if an ordinary deletion gets stuck.'),
    PLAN,
    checkPlannedStatus(true),
    run(
      'Read plan.txt, then apply it. CSE deletes cluster {{cluster}} with its VMs and workloads; this cannot be undone.',
      APPLY,
      {
        risk: 'destructive',
      },
    ),
    inPortal(
      'Wait until {{cluster}} is gone from the list of Kubernetes clusters, and its vApp and virtual services are gone.',
    ),
    edit('Only now remove the resource from the configuration. If it stayed, it would create the cluster again.'),
    PLAN,
    checkPlan(
      'Check that nothing is left to do.',
      'all(.change.actions == ["update"])',
      'true: the plan neither creates nor destroys an entity.',
    ),
  ];
}

// A setting may lie in YAML inside JSON inside the file, which jq cannot judge.
const analyse = (what: string, show: string, file: string): StepTemplate[] => [
  run(
    `Write the ${what} as JSON. The file can contain the token.`,
    `(umask 077; ${show} > ${file} && test -s ${file})`,
  ),
  run(
    `Check that the ${what} no longer gives this finding.`,
    `bundlescope analyze ${file} --no-save --format json | jq --arg rule {{rule}} 'all(.findings[]; .rule != $rule or .state == "resolved")' | grep -x true`,
    { runOn: 'workstation' },
  ),
];

export const ANALYSE_PLAN = [PLAN, ...analyse('plan', 'terraform show -json tfplan', 'plan.json')];
export const ANALYSE_STATE = analyse('state', 'terraform show -json', 'state.json');
