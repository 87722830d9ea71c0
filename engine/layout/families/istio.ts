import { at, type Layout, SERVER_VERSION } from '../layout.ts';

export default {
  name: 'istioctl bug-report',
  marks: [
    at('bug-report/(?:bug-report\\.log|versions)$'),
    at('cluster/k8s-resources$'),
    at('(?:proxies/{any}/{any}/istio-proxy|istio/{any}/{any}/discovery)\\.log$'),
  ],
  origins: [
    at('(?:proxies|istio)/{namespace}/{pod}/(?<container>istio-proxy|discovery)\\.log$'),
    at('operator/{namespace}/{pod}/operator\\.log$', { container: 'istio-operator' }),
    at('cni/{pod}/cni\\.log$', { container: 'install-cni' }),
  ],
  // The other lists cover only the namespaces that the report was asked for.
  lists: [at('cluster/(?<resource>nodes)$')],
  notLogs: at(
    '(?:proxies|istio)/{any}/{any}/(?:(?:stats|debug)/{any}|config_dump{any}|certs|clusters|listeners|memory|metrics|netstat|runtime|server_info)$',
  ),
  collectionLog: at('bug-report\\.log$'),
  products: ['istio', 'kubernetes'],
  versions: [
    { product: 'istio', file: at('versions$'), text: /^Revision [^]{0,300}?\b[Vv]ersion"?: ?"([^"]+)"/m },
    { product: 'kubernetes', file: at('cluster/kubectl-version$'), text: SERVER_VERSION },
  ],
} satisfies Layout;
