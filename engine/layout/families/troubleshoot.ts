import { at, type Layout } from '../layout.ts';

const LOG = '{container}(?<previous>-previous)?{log}';

export default {
  name: 'troubleshoot.sh bundle',
  marks: [
    at('cluster-resources/(?:{any}\\.json$|pods/logs/|custom-resources/|{any}/{any}\\.json$)'),
    at('support-?bundle{any}/(?:analysis\\.json$|host-collectors/)'),
  ],
  origins: [
    at(`cluster-resources/pods/logs/{namespace}/{pod}/(?!{any}-logs-errors\\.log)${LOG}`),
    // EKS Anywhere's collectors
    at('hostLogs/(?:(?<unit>cloud-init)(?:-output)?|syslog)/{maybeNode}/'),
  ],
  lists: [at('cluster-resources/{resource}/{namespace}\\.json$'), at('cluster-resources/{resource}\\.json$')],
  products: ['kubernetes'],
} satisfies Layout;
