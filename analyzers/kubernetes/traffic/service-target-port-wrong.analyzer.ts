import type { Analyzer } from '../../../engine/model/index.ts';
import { TARGET_PORT_EXAMPLES } from './examples/services.ts';
import { portDraft } from './port-finding.ts';
import { portMismatches } from './port-mismatches.ts';
import { UNANSWERED } from './users.ts';

const BY_NUMBER = {
  title: 'Service {{serviceLabel}} sends to targetPort {{target}}, but its pods {{listen}} port {{offered}}',
  cause:
    'Port {{port}} of the Service forwards to port {{target}} of the pods of {{owner}}, which {{listen}} port {{offered}}. The pods are ready and the Service has endpoints, but connections to a port where nothing listens are refused.',
};
const BY_NAME = {
  title:
    'Service {{serviceLabel}} sends to a targetPort named {{target}}, but its pods have no port of that name{{#offered}}, only {{offered}}{{/offered}}',
  cause:
    'Port {{port}} of the Service forwards to the container port named {{target}}. The pods of {{owner}} declare no port of that name, so they are left out of its endpoints although they are ready.',
};

export default {
  id: 'kubernetes/service-target-port-wrong',
  title: "A Service's targetPort is not a port of its pods",
  description:
    "A Service sends to a port number or name that its pods do not have, based on their declared ports, their probes, their logs and their callers' errors. The steps correct the targetPort.",
  severity: 'error',
  explains: UNANSWERED,
  analyze: ({ bundle }) =>
    portMismatches(bundle)
      .filter(({ differsIn }) => differsIn !== 'protocol')
      .map((it) => portDraft(bundle, it, it.differsIn === 'name' ? BY_NAME : BY_NUMBER)),
  source: 'kubernetes/kubernetes staging/src/k8s.io/endpointslice/utils.go (findPort)',
  examples: TARGET_PORT_EXAMPLES,
} satisfies Analyzer;
