import {
  listAt,
  numberAt,
  textAt,
  valueAt,
  type Check,
  type JsonObject,
  type Resource,
} from '../../../engine/model/index.ts';
import { ownerOf } from '../shared/workloads.ts';
import { findingsOf, onNearest, type Teller } from './findings.ts';
import { hostPortsOf } from './occupancy.ts';
import { cluster, node, pending, running } from './samples.ts';
import { AWAIT_NODE, changeWorkload, makeOwnRoom, onPlatform } from './steps.ts';
import { listed, namesOf } from './wording.ts';

/** On the host's network, every port of a container is a host port. */
function withoutHostPorts(pod: Resource): object | undefined {
  const containers = listAt(pod.body, 'spec.containers').flatMap((container) => {
    const held = listAt(container, 'ports').filter((it) => numberAt(it, 'hostPort'));
    const ports = held.map((it) => ({ containerPort: numberAt(it, 'containerPort'), hostPort: null }));
    return ports.length > 0 ? [{ name: textAt(container, 'name'), ports }] : [];
  });
  return pod.partial || valueAt(pod.body, 'spec.hostNetwork') === true || containers.length === 0
    ? undefined
    : { containers };
}

const hostPort: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'host port',
  causeOf: (_, owner) => [owner.namespace ?? '', owner.kind, owner.name],
  tell(found) {
    const { snapshot, owner, obstacle, waiting } = found;
    const holders = onNearest(found).flatMap(({ against }) => (against ? ownerOf(snapshot, against.resource) : []));
    return {
      key: [owner.namespace ?? '', owner.name],
      title:
        'Host port {{#port}}{{port}} {{/port}}of {{who}} is already in use{{#holders}} by {{holders}}{{/holders}} on the nodes that could run it',
      cause:
        'Only one pod on a node can use a host port, and another uses it on {{nodes}}. That is a second copy of the same software, more replicas than nodes, or the old pod during a rolling update.',
      values: {
        port: obstacle.which || listed(hostPortsOf(waiting.pod).map(({ port }) => port)),
        holders: namesOf(holders, 2),
      },
      steps: [
        { use: 'list-host-ports' },
        ...makeOwnRoom(found),
        changeWorkload(
          found,
          'Remove the host port',
          'If its callers reach it through a Service, remove its hostPort. Otherwise choose another.',
          withoutHostPorts(waiting.pod),
        ),
        onPlatform('Keep the port', 'Remove the other pod if it is a duplicate, or add a node.'),
        AWAIT_NODE,
      ],
    };
  },
};

const holding = (protocol: string): JsonObject => ({
  containers: [{ name: 'main', ports: [{ containerPort: 8443, hostPort: 443, protocol }] }],
});
const beside = (protocol: string): ReturnType<typeof cluster> =>
  cluster([node('rack-1')], [running('edge-a', 'rack-1', holding(protocol)), pending('ledger-a', holding('TCP'))]);

export default {
  id: 'kubernetes/host-port-taken',
  analyze: (context) => findingsOf(context, hostPort),
  examples: {
    matches: [{ ...beside('TCP'), expect: { title: 'Host port 443/TCP of ledger-a is already in use by edge-a' } }],
    ignores: [beside('UDP')],
  },
} satisfies Check;
