import { overlap } from './shared/cidr.ts';
import { attributesOf } from './shared/clusters.ts';
import { isRunning, settings } from './shared/declarations.ts';
import { manifestExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

const RESERVED = ['172.17.0.0/16', '172.18.0.0/16'];
const NETWORK_FIELDS = ['gateway', 'dns1', 'dns2', 'primary_ip'];

export default declarationRule({
  id: 'cse/bootstrap-range-conflict',
  title: "An address is in the ranges of CSE's bootstrap cluster",
  description:
    'CSE builds each cluster from a temporary one in Docker, which uses 172.17.0.0/16 and 172.18.0.0/16. It cannot reach anything else in those ranges.',
  severity: 'warning',
  source:
    'VMware Cloud Director Container Service Extension 4.2 documentation, organization virtual data center prerequisites',
  finding: {
    title: "Cluster {{cluster}} depends on an address that CSE's bootstrap VM cannot reach",
    cause:
      'For {{cluster}}, {{found}}. CSE builds and deletes a cluster from a temporary one in Docker, whose own networks are 172.17.0.0/16 and 172.18.0.0/16, so traffic to such an address never leaves that VM.',
    fix: 'Use a network, DNS servers, a control plane address and a Cloud Director address outside 172.17.0.0/16 and 172.18.0.0/16.',
  },
  check(declaration, bundle) {
    if (isRunning(declaration)) return undefined;
    const names = settings(declaration, ['cluster_routed_network'], ['VCDCluster', 'spec.ovdcNetwork']).map(
      ({ text }) => text,
    );
    const networks = attributesOf(bundle, /^vcd_network_routed/).filter((network) =>
      names.includes(network.at('name').text),
    );
    const gateways = attributesOf(bundle, /^vcd_nsxt_edgegateway$/).filter((gateway) =>
      networks.some(
        (network) =>
          network.at('edge_gateway_id').ifSet && network.at('edge_gateway_id').text === gateway.at('id').text,
      ),
    );
    const places = [
      ...settings(
        declaration,
        ['vcd_url'],
        ['VCDCluster', 'spec.site'],
        ['VCDCluster', 'spec.controlPlaneEndpoint.host'],
        ['VCDCluster', 'spec.loadBalancerConfigSpec.vipSubnet'],
      ),
      ...[...networks, ...gateways].flatMap((it) => NETWORK_FIELDS.map((field) => it.at(field))),
    ].filter(({ text }) => RESERVED.some((range) => overlap(range, text)));
    return { confidence: 'likely', places, values: { found: listValues(places) } };
  },
  examples: {
    matches: [manifestExample('director.example.com', '172.18.4.10')],
    ignores: [
      manifestExample('director.example.com', '172.19.4.10'),
      manifestExample('10.200.0.0/16', '172.17.0.0/16'),
    ],
  },
});
