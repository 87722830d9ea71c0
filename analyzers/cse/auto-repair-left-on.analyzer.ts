import { isDeletion, stateOf } from './shared/clusters.ts';
import { entityExample, entityOf, PROVISIONED, statusOf } from './shared/examples.ts';
import { clusterRule, latent } from './shared/rules.ts';
import { changeInPortal, checkEntity, edit, inPortal, onRoute, safeUpdate } from './shared/steps.ts';
import { isBelow } from './shared/versions.ts';

const FIELD = 'spec.vcdKe.autoRepairOnErrors';

export default clusterRule({
  id: 'cse/auto-repair-left-on',
  title: 'Auto-repair is still on for a provisioned cluster',
  description:
    'Before CSE 4.1.1, auto-repair stays active after a cluster is built, and a later error makes CSE delete and recreate it. Turn it off once the cluster is provisioned.',
  severity: 'error',
  source: 'Broadcom KB 325530',
  references: [
    {
      title: 'Broadcom KB 325530, on auto-repair recreating a provisioned CSE cluster',
      url: 'https://knowledge.broadcom.com/external/article/325530',
    },
  ],
  finding: {
    title: 'Auto-repair could delete and recreate cluster {{cluster}}',
    cause:
      '{{cluster}} is provisioned and autoRepairOnErrors is still true. The setting is for retrying a failed creation, but CSE before 4.1.1 acts on it afterwards too: if the cluster ever goes into error, CSE deletes it with its workloads and builds it again. {{#version}}This cluster records CSE {{version}}.{{/version}}{{^version}}The entity does not say which CSE version manages it.{{/version}}',
    steps: [
      ...onRoute('With Terraform', [
        ...safeUpdate([edit('Set auto_repair_on_errors = false, and change nothing else.')]),
        checkEntity('Check that auto-repair is off.', '.spec.vcdKe.autoRepairOnErrors == false', 'true'),
      ]),
      ...onRoute('In the portal', [
        changeInPortal(
          "Open {{cluster}} under Kubernetes Container Clusters, and turn off Auto Repair on Errors in its settings. If Terraform manages it, set auto_repair_on_errors = false there too, and apply that only with the cluster's current status.",
        ),
        inPortal("Open the cluster's settings again.", { expect: 'Auto Repair on Errors is off.' }),
      ]),
    ],
  },
  check({ action, live, input }) {
    if (!live?.at(FIELD).isTrue || stateOf(live) !== 'provisioned' || isDeletion(live)) return undefined;
    const beingMended = action === 'update' && (input?.at(FIELD).text === 'false' || isDeletion(input));
    const version = live.at('status.vcdKe.vcdKeVersion');
    const affected = isBelow(version.text, '4.1.1');
    if (beingMended || affected === false) return undefined;
    return {
      confidence: affected ? 'confirmed' : 'possible',
      verdict: latent('The cluster is healthy now; the risk is at its next error.'),
      places: [live.at(FIELD), version.ifSet],
      values: { version: version.text },
    };
  },
  examples: {
    matches: [
      {
        ...entityExample(entityOf(statusOf('provisioned', { vcdKeVersion: '4.1.0' }), { autoRepairOnErrors: true })),
        expect: { version: '4.1.0' },
      },
    ],
    ignores: [
      entityExample(entityOf(PROVISIONED, { autoRepairOnErrors: true })),
      entityExample(entityOf(statusOf('provisioning', { vcdKeVersion: '4.1.0' }), { autoRepairOnErrors: true })),
    ],
  },
});
