import {
  keyOf,
  labelOf,
  listAt,
  textAt,
  type Analyzer,
  type BundleView,
  type Draft,
  type Resource,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { byHand, LOOK } from '../shared/steps.ts';
import { groupBy } from '../shared/workloads.ts';
import { appsIn } from './apps.ts';
import { BACKEND_EXAMPLES } from './examples/routes.ts';
import { ROUTE_KINDS, routesOf, WEBHOOK_KINDS, type Route } from './routes.ts';
import { portsOf, SERVICE, serviceKey, serviceValues } from './services.ts';
import { activeBy, judgedBy, listOf } from './users.ts';
import { gapOf, meantFor, type Gap } from './wrong-addresses.ts';

const CITED_ROUTES = 5;
const ROUTER = '{{#namespace}}-n {{namespace}} {{/namespace}}{{kind|lower}}/{{name}}';

/** Where the backend is a near miss of one Service, or its Service has one port. The test guards against a reordered list. */
function correction(routes: [Route, ...Route[]], { listed }: Gap, meant: string | undefined): object[] | undefined {
  const [only, another] = listed ? portsOf(listed) : [];
  const own = routes.filter(({ from, source }) => keyOf(from) === keyOf(routes[0].from) && !source.resource.partial);
  const patch = own.flatMap(({ source: { field, resource }, from, to }) => {
    const [path, backend] = [`/${field.join('/')}`, `/${field.slice(0, -1).join('/')}`];
    const test = { op: 'test', path, value: to.name };
    if (!listed)
      return meant && textAt(resource.body, field) === to.name ? [test, { op: 'replace', path, value: meant }] : [];
    if (!only || another) return [];
    if (field.at(-1) === 'serviceName') return [test, { op: 'add', path: `${backend}/servicePort`, value: only.port }];
    return [
      test,
      { op: 'add', path: `${backend}/port`, value: from.kind === 'Ingress' ? { number: only.port } : only.port },
    ];
  });
  return patch.length > 0 ? patch : undefined;
}

function stepsFor({ listed }: Gap, patch: object[] | undefined): StepSource[] {
  const text = listed
    ? 'Use a port that the Service has ({{offered}}), unless it should have port {{port}}.'
    : 'Use the right Service{{#meant}}, which may be {{meant}}{{/meant}}, unless Service {{service}} should be deployed.';
  const edits = { kind: 'kind', name: 'name', namespace: 'namespace' };
  return [
    {
      ...LOOK,
      text: 'See which Services and ports there are.',
      command: 'kubectl get services -n {{serviceNamespace}}',
    },
    { use: 'save-object', with: { objectNamespace: 'namespace' } },
    patch
      ? {
          text,
          command: `kubectl patch ${ROUTER} --type=json -p {{patch}}`,
          values: { patch: JSON.stringify(patch) },
          runOn: 'cluster',
          risk: 'changes',
          edits,
        }
      : { ...byHand(text, 'the bundle does not show which is meant.'), edits },
    {
      ...LOOK,
      text: 'Check that the Service has what the {{kind}} names now.',
      command: listed
        ? `kubectl get ${SERVICE} -o 'jsonpath={range .spec.ports[*]}{.port}{"\\n"}{.name}{"\\n"}{end}' | grep -xF "$(kubectl get ${ROUTER} -o jsonpath={{portPath}} | grep . || echo 443)"`
        : `kubectl get -n {{serviceNamespace}} service/"$(kubectl get ${ROUTER} -o jsonpath={{namePath}})"`,
      expect: `It prints the ${listed ? 'port' : 'Service'}.`,
    },
  ];
}

const jsonPath = (field: Route['source']['field']): string =>
  `{${field.map((it) => (typeof it === 'number' ? `[${it}]` : `.${it}`)).join('')}}`;

/** Ingress v1 has `port.number` or `port.name`, and its beta had `servicePort`. */
function portPathOf({ source: { field }, from }: Route): string {
  const backend = field.slice(0, -1);
  if (field.at(-1) === 'serviceName') return jsonPath([...backend, 'servicePort']);
  return jsonPath([...backend, 'port', ...(from.kind === 'Ingress' ? ['*'] : [])]);
}

const isRejected = ({ body, health }: Resource): boolean =>
  health === 'failing' ||
  listAt(body, 'status.parents')
    .flatMap((it) => listAt(it, 'conditions'))
    .some((it) => textAt(it, 'type') === 'ResolvedRefs' && textAt(it, 'status') === 'False');

function draftsFor(bundle: BundleView, snapshot: Snapshot): Draft[] {
  const broken = routesOf(snapshot, [...ROUTE_KINDS, ...WEBHOOK_KINDS, 'APIService']).flatMap((route) => {
    const gap = gapOf(snapshot, route.to, route.port);
    // The API server's own references to a missing Service have their own rules.
    return gap && (gap.listed || ROUTE_KINDS.includes(route.from.kind)) ? [{ ...route, gap }] : [];
  });
  return groupBy(broken, ({ to, gap, port }) => [keyOf(to), gap.listed && port]).map((routes): Draft => {
    const [route] = routes;
    const { from, to, gap, port } = route;
    const routers = groupBy(routes, (it) => [keyOf(it.from)]).map(([first]) => first);
    const meant = gap.listing && meantFor(snapshot, to, typeof port === 'number' ? port : undefined);
    const isNear = meant !== undefined && meant.namespace === to.namespace;
    // With no trace of its backend, it is more likely left over from something that was removed.
    const isMistake =
      gap.listed !== undefined || isNear || appsIn(snapshot, to.namespace).some(({ ref }) => ref.name === to.name);
    const isReported = routers.some(({ source }) => isRejected(source.resource));
    const problem = gap.listed
      ? 'port {{port}} of Service {{service}}, which offers only {{offered}}'
      : 'Service {{service}}, which does not exist';
    return {
      key: [...serviceKey(to), gap.listed ? String(port) : ''],
      title: `{{router}} ${routers.length > 1 ? 'and {{others}} more send' : 'sends'} requests to ${problem}`,
      subject: '{{routers}}',
      cause: `The backend of {{routers}} is ${problem}, so every request that is sent there fails.{{#meant}} There is a Service {{meant}}, which may be the intended one.{{/meant}}`,
      values: {
        ...serviceValues(to),
        kind: from.kind,
        name: from.name,
        namespace: from.namespace,
        router: labelOf(from),
        routers: listOf(routers.map((it) => it.from)),
        others: String(routers.length - 1),
        port: port?.toString(),
        offered:
          gap.listed &&
          portsOf(gap.listed)
            .map((it) => (it.name ? `${it.port} (${it.name})` : it.port))
            .join(', '),
        meant: isNear ? meant.name : undefined,
        namePath: jsonPath(route.source.field),
        portPath: portPathOf(route),
      },
      ...(isReported || isMistake
        ? {
            verdict: activeBy(
              isReported ? 'Its status says that it fails.' : 'The backend is there, and requests do not reach it.',
            ),
          }
        : judgedBy(undefined)),
      confidence: isReported || gap.listed ? 'confirmed' : 'likely',
      about: routers.map((it) => it.from),
      evidence: [
        ...routers.slice(0, CITED_ROUTES).map(({ source }) => bundle.cite(source.resource, source.field)),
        gap.listed ? bundle.cite(gap.listed, 'spec.ports.0.port') : bundle.citeListing(gap.listing),
        ...(isNear ? [bundle.cite(meant)] : []),
      ],
      steps: stepsFor(gap, correction(routes, gap, isNear ? meant.name : undefined)),
    };
  });
}

export default {
  id: 'kubernetes/route-backend-missing',
  title: 'An Ingress or route names a Service or a port that does not exist',
  description:
    'The backend of an Ingress or a Gateway route is a Service that is not there, or one of these, a webhook or an APIService names a port that its Service does not offer. The steps correct the reference.',
  severity: 'error',
  analyze: ({ bundle }) => bundle.snapshots().flatMap((snapshot) => draftsFor(bundle, snapshot)),
  source: 'kubernetes/api networking/v1/types.go; kubernetes/apiserver pkg/util/proxy/proxy.go',
  examples: BACKEND_EXAMPLES,
} satisfies Analyzer;
