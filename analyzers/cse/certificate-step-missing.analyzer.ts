import { objectsOf } from './shared/declarations.ts';
import { manifestExample } from './shared/examples.ts';
import type { Place } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

export default declarationRule({
  id: 'cse/certificate-step-missing',
  title: "Nodes do not install the site's own certificates",
  description:
    'A command before kubeadm must move the custom certificates into the trust store. It matters only where the registry or Cloud Director uses a private authority.',
  severity: 'info',
  finding: {
    title: 'Nodes of cluster {{cluster}} will not trust custom certificates',
    cause:
      'No preKubeadmCommands entry installs custom_certificate_*.crt in {{objects}}. {{#supplied}}Such certificates are written to the nodes, so they should be trusted, and image pulls that need them will fail.{{/supplied}}{{^supplied}}This matters only if the registry or Cloud Director uses a private certificate authority.{{/supplied}}',
    fix: 'Add this to preKubeadmCommands (in kubeadmConfigSpec for the control plane; in spec.template.spec, beside users, for workers): mv /etc/ssl/certs/custom_certificate_*.crt /usr/local/share/ca-certificates && update-ca-certificates',
  },
  check(declaration) {
    const mentions = (place: Place): boolean => JSON.stringify(place.value ?? '').includes('custom_certificate_');
    const lacking = [
      ...objectsOf(declaration, 'KubeadmControlPlane').map((object) => ({
        object,
        spec: object.at('spec.kubeadmConfigSpec'),
      })),
      ...objectsOf(declaration, 'KubeadmConfigTemplate').map((object) => ({
        object,
        spec: object.at('spec.template.spec'),
      })),
    ].filter(({ spec }) => !mentions(spec.at('preKubeadmCommands')));
    const supplied = lacking.some(({ spec }) => mentions(spec.at('files')));
    return {
      severity: supplied ? 'warning' : 'info',
      places: lacking.map(({ spec }) => spec),
      values: {
        objects: lacking.map(({ object }) => `${object.at('kind').text} ${object.at('metadata.name').text}`).join(', '),
        supplied: supplied ? 'yes' : undefined,
      },
    };
  },
  examples: {
    matches: [{ ...manifestExample(/preKubeadmCommands.*/), expect: { objects: 'KubeadmControlPlane ledger-cp' } }],
    ignores: [manifestExample()],
  },
});
