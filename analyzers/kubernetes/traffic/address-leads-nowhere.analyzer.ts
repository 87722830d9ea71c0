import {
  hasRollouts,
  addressText,
  containersOf,
  refOf,
  textAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type Snapshot,
  type StepSource,
  type StepTemplate,
} from '../../../engine/model/index.ts';
import { byHand, changePodTemplate, LOOK, WORKLOAD } from '../shared/steps.ts';
import { workloadValues } from '../shared/workloads.ts';
import { isFailing, type App } from './apps.ts';
import { ADDRESS_EXAMPLES } from './examples/callers.ts';
import { complainersIn, COMPLAINTS } from './failed-calls.ts';
import { offeredText, portsOf, serviceKey, serviceValues } from './services.ts';
import { judgedBy, listOf, sufferersOf } from './users.ts';
import { wrongAddresses, type WrongAddress } from './wrong-addresses.ts';

/** A program works on without these. */
const TELEMETRY = /jaeger|zipkin|otel|otlp|telemetry|trac(?:e|ing)|tempo\b|statsd|skywalking|collector|sentry|datadog/i;
const CITED_SETTINGS = 5;

/** The address as it should be, where only one fits. */
function correctedOf({ address: { host, port }, gap, meant, service }: WrongAddress): string | undefined {
  if (meant) {
    const isNear = meant.namespace === service.namespace;
    return addressText({
      host: isNear ? meant.name + host.slice(service.name.length) : `${meant.name}.${meant.namespace}`,
      port,
    });
  }
  const [only, another] = gap.listed ? portsOf(gap.listed) : [];
  return only && !another ? addressText({ host, port: only.port }) : undefined;
}

function changeSteps(wrong: WrongAddress, app: App, corrected: string | undefined): StepSource[] {
  const { kind } = app.ref;
  const { setting } = wrong.calls[0] ?? {};
  const text = `Correct the address in {{setting|or:the program's configuration}}${corrected ? ', to {{corrected}} if that is the intended one' : ''}.`;
  if (!setting) return [byHand(text, 'the bundle does not show where it is set.')];
  const { resource, field } = setting.source;
  const prefix = setting.scheme ? `${setting.scheme}://` : '';
  if (resource.kind === 'ConfigMap') {
    const key = String(field[1]);
    const isPlain = corrected !== undefined && textAt(resource.body, field) === prefix + addressText(setting);
    const edits = { kind: 'ConfigMap', name: 'configMap', namespace: 'namespace' };
    return [
      { use: 'save-object', values: { kind: 'ConfigMap' }, with: { name: 'configMap', objectNamespace: 'namespace' } },
      isPlain
        ? {
            text,
            command: 'kubectl patch -n {{namespace}} configmap/{{configMap}} -p {{patch}}',
            values: { patch: JSON.stringify({ data: { [key]: prefix + corrected } }) },
            runOn: 'cluster',
            risk: 'changes',
            edits,
          }
        : {
            ...byHand(
              text,
              corrected ? 'the address is part of a longer value.' : 'the bundle does not show the right address.',
            ),
            edits,
          },
      hasRollouts(kind)
        ? {
            text: 'Replace the pods, which read it when they start.',
            command: `kubectl rollout restart ${WORKLOAD}`,
            runOn: 'cluster',
            risk: 'disruptive',
          }
        : { use: 'finish-pod-change', text: 'The pod reads it when it starts.', values: { fixedPod: 'yes' } },
      { use: 'await-workload' },
    ];
  }
  // A longer value may hold a password, which must not go into a command.
  const isPlain = field.at(-3) === 'env' && textAt(resource.body, field) === prefix + addressText(setting);
  const list =
    containersOf(resource)
      .find(({ value }) => value.name === setting.container)
      ?.path.at(-2) ?? 'containers';
  const patch = {
    [list]: [{ name: setting.container, env: [{ name: setting.setting, value: `${prefix}${corrected}` }] }],
  };
  return changePodTemplate(kind, text, corrected && isPlain ? patch : undefined);
}

function stepsFor(wrong: WrongAddress, app: App, corrected: string | undefined): StepSource[] {
  const look = {
    ...LOOK,
    text: 'See which Services and ports there are.',
    command: 'kubectl get services -n {{serviceNamespace}}',
  };
  const change = changeSteps(wrong, app, corrected);
  const verify: StepTemplate = {
    ...LOOK,
    text: 'Check that the address is gone from the settings. Then check that the log has no new errors.',
    command: `settings=$(kubectl get ${wrong.calls[0]?.setting.source.resource.kind === 'ConfigMap' ? '-n {{namespace}} configmap/{{configMap}} -o jsonpath={.data}' : `${WORKLOAD} -o jsonpath={.spec}`}) && ! printf %s "$settings" | grep -qE {{pattern}} && echo gone`,
    expect: 'It prints gone.',
  };
  const { setting } = wrong.calls[0] ?? {};
  const isWritten =
    setting && textAt(setting.source.resource.body, setting.source.field)?.includes(addressText(setting));
  const readLog: StepTemplate = {
    ...LOOK,
    text: 'After two minutes, read the log of {{owner}}.',
    expect: 'No new error names {{address}}.',
  };
  const corrects = [...change, isWritten ? verify : readLog];
  if (corrected ?? wrong.gap.listed) return [look, ...corrects];
  const create: StepTemplate = {
    text: 'Deploy Service {{service}} and its workload again, from the chart or manifest that defines them.',
    byHand: 'their definitions are not in the bundle.',
    runOn: 'cluster',
    risk: 'changes',
  };
  return [
    look,
    ...[create, { use: 'await-endpoints' }].map((it) => ({ ...it, route: 'The Service should exist' })),
    ...corrects.map((it) => ({ ...it, route: 'The address is wrong' })),
  ];
}

function draftFor(bundle: BundleView, wrong: WrongAddress): Draft[] {
  const { address, service, gap, calls, apps, meant, harm } = wrong;
  const [app] = apps;
  if (!app) return [];
  const setting = calls[0]?.setting;
  const corrected = correctedOf(wrong);
  const fails = apps.some(isFailing);
  const isOptional = TELEMETRY.test(`${setting?.setting} ${address.host}`);
  const settings = calls
    .slice(0, CITED_SETTINGS)
    .map(({ setting: { source } }) => bundle.cite(source.resource, source.field));
  const otherEnd = gap.listed ? bundle.cite(gap.listed, 'spec.ports.0.port') : bundle.citeListing(gap.listing);
  const evidence = [...settings, ...(harm?.evidence ?? []), otherEnd, ...(meant ? [bundle.cite(meant)] : [])];
  const problem = gap.listed
    ? 'Service {{service}} does not offer that port, only {{offered}}'
    : 'that Service does not exist{{#elsewhere}} in namespace {{serviceNamespace}}{{/elsewhere}}';
  return [
    {
      key: [...serviceKey(service), gap.listed ? String(address.port) : ''],
      title: `{{owner}} ${apps.length > 1 ? 'and {{others}} more call' : 'calls'} the address {{address}}{{#setting}} ({{setting}}){{/setting}}, but ${problem}`,
      subject: '{{callers}}',
      cause: `The address {{address}} is {{#setting}}set in {{setting}}{{#configMap}} of ConfigMap {{configMap}}{{/configMap}}{{/setting}}{{^setting}}named in the errors{{/setting}} of {{callers}}, but ${problem}, so calls to it fail.{{#meant}} There is a Service {{meant}}, which may be the intended one.{{/meant}}{{#elsewhere}} A name with no namespace is looked up in the caller's own.{{/elsewhere}}`,
      values: {
        ...serviceValues(service),
        ...workloadValues(app.ref),
        callers: listOf(apps.map(({ ref }) => ref)),
        others: String(apps.length - 1),
        address: addressText(address),
        pattern: `(^|[^a-z0-9.-])${addressText(address).replaceAll('.', '[.]')}([^a-z0-9.-]|$)`,
        setting: setting?.setting,
        configMap: setting?.source.resource.kind === 'ConfigMap' ? setting.source.resource.name : undefined,
        offered: gap.listed && offeredText(gap.listed),
        meant: meant && serviceValues(meant).serviceLabel,
        elsewhere: meant && meant.namespace !== service.namespace ? 'yes' : undefined,
        corrected,
      },
      ...judgedBy(isOptional && !harm?.isProven ? undefined : harm),
      ...(isOptional && { severity: 'warning' }),
      confidence: harm?.isProven && (fails || (corrected ?? gap.listed) !== undefined) ? 'confirmed' : 'likely',
      about: [...apps.map(({ ref }) => ref), ...sufferersOf(harm)].map(refOf),

      evidence,
      steps: stepsFor(wrong, app, corrected),
    },
  ];
}

function analyze(context: AnalyzerContext): Draft[] {
  const { bundle } = context;
  const inSnapshot = (snapshot: Snapshot): Draft[] =>
    wrongAddresses(bundle, snapshot, complainersIn(context, snapshot)).flatMap((it) => draftFor(bundle, it));
  return bundle.snapshots().flatMap(inSnapshot);
}

export default {
  id: 'kubernetes/address-leads-nowhere',
  title: 'A workload calls a Service or a port that does not exist',
  description:
    "An address in a workload's variables, arguments, ConfigMaps or errors names a Service that is not there, or a port that the Service does not offer. The steps correct the address.",
  severity: 'error',
  explains: ['kubernetes/dns-lookup-failing'],
  signals: COMPLAINTS,
  analyze,
  source: 'kubernetes/dns docs/specification.md; kubernetes/kubernetes pkg/kubelet/kubelet_pods.go',
  examples: ADDRESS_EXAMPLES,
} satisfies Analyzer;
