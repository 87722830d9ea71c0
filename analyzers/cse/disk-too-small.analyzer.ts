import { parseQuantity } from '../../engine/model/index.ts';
import { settings } from './shared/declarations.ts';
import { manifestExample, variablesExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { declarationRule, SDK_SOURCE } from './shared/rules.ts';

const SMALLEST = 20 * 2 ** 30;

export default declarationRule({
  id: 'cse/disk-too-small',
  title: 'Node disks are under 20Gi',
  description:
    "20Gi is the minimum that Cloud Director's own tools accept. An entity written by hand is not checked, so the mistake shows only when a VM is built.",
  severity: 'warning',
  source: SDK_SOURCE,
  finding: {
    title: 'Nodes of cluster {{cluster}} have disks under 20Gi',
    cause:
      "For {{cluster}}, {{found}}. Cloud Director's own tools refuse less than 20Gi. Nothing checks an entity written by hand, so the mistake shows only when a VM is built or fills its disk.",
    fix: 'Ask for 20Gi or more, with the unit. On a running cluster, a new size needs a machine template with a new name, and replaces the nodes.',
  },
  check(declaration) {
    // Zero keeps the size of the OVA's disk.
    const places = settings(declaration, ['disk_size'], ['VCDMachineTemplate', 'spec.template.spec.diskSize']).filter(
      ({ text = '' }) => parseQuantity(text) > 0 && parseQuantity(text) < SMALLEST,
    );
    return { places, values: { found: listValues(places) } };
  },
  examples: {
    matches: [manifestExample('30Gi', '15Gi'), variablesExample('disk_size = "40"')],
    ignores: [manifestExample('30Gi', '20Gi'), manifestExample('30Gi', '20480Mi'), manifestExample('30Gi', '1Ti')],
  },
});
