import { attributesOf } from './shared/clusters.ts';
import { variablesIn } from './shared/declarations.ts';
import { variablesExample } from './shared/examples.ts';
import { cseAnalyzer, latent } from './shared/rules.ts';
import { ANALYSE_PLAN, edit, changeInPortal } from './shared/steps.ts';

const SAMPLES = new Set(['change-me', 'dummyPassword']);

export default cseAnalyzer(
  {
    id: 'cse/sample-password-in-use',
    title: 'A password from the published examples is in use',
    description: 'The examples for CSE come with passwords that anyone can read. Give each account its own.',
    severity: 'warning',
    examples: {
      matches: [variablesExample('cluster_author_password = "change-me"')],
      ignores: [
        variablesExample('cluster_author_password = "k7-Unrelated-value"'),
        {
          files: {
            'terraform.tfvars.example': 'vcd_url = "https://director.example.com"\ncse_admin_password = "change-me"\n',
          },
        },
      ],
    },
  },
  ({ bundle }) => {
    const variables = variablesIn(bundle)
      .filter((file) => file.at('vcd_url').ifSet)
      .flatMap((file) =>
        Object.keys(file.resource.body)
          .filter((name) => name.endsWith('password'))
          .map((name) => file.at([name])),
      );
    const users = attributesOf(bundle, /^vcd_org_user$/).map((user) => user.at('password'));
    const places = [...variables, ...users].filter(({ text = '' }) => SAMPLES.has(text));
    if (places.length === 0) return [];
    const names = [...new Set(places.map((place) => (users.includes(place) ? place.resource.name : place.label)))];
    return [
      {
        key: [],
        title: 'A password from the published examples is in use',
        subject: 'Terraform configuration for Cloud Director',
        cause:
          'The password in {{names}} is the one printed in the public examples for CSE. If the account really has it, anyone who can reach Cloud Director can sign in.',
        values: { names: names.join(', ') },
        confidence: 'likely',
        verdict: latent('Nothing shows that the password was misused.'),
        about: [],
        evidence: places.map((place) => place.cite(bundle)),
        steps: [
          changeInPortal(
            'Give each account its own password, and review its API tokens. Leave those that clusters use: revoking one disconnects that cluster from Cloud Director.',
          ),
          edit('Supply the new passwords for {{names}} from a private file or from TF_VAR_ variables.'),
          ...ANALYSE_PLAN,
        ],
      },
    ];
  },
);
