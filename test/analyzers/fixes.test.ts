import { describe, expect, test } from 'vitest';
import { isOneOf, type Platform, PLATFORMS, type StepSource, type StepTemplate } from '../../engine/model/index.ts';
import { analyzeInScratch, inputsOf } from '../../engine/pipeline/scratch.ts';
import { filesOf } from '../../engine/rules/examples.ts';
import { isolate, type KnownRule } from '../../engine/rules/knowledge.ts';
import { candidatesOf, stepsOn } from '../../engine/rules/playbooks/routes.ts';
import { knowledge } from '../support/analyze.ts';

const { books, places } = knowledge.playbooks;
const ON_HOST = /(?:^|-)node$|^new-vm$/;
const ON_NODE = /(?:^|-)node(?:-shell)?$|^new-vm$/;
const ON_CONTROL_PLANE = /control-plane-node$/;

/** What a command may be shown on, and what it may not. `at` keeps a line to some places. */
const FITS: { command: RegExp; at?: RegExp; only?: Platform[]; never?: Platform[] }[] = [
  { command: /(?:^|[\s;(])kubeadm /, only: ['kubeadm'], never: ['minikube'] },
  { command: /\bmonit /, at: ON_NODE, only: ['tkgi'] },
  { command: /\brke2\b/, only: ['rke2'] },
  { command: /(?<!\/run\/)\bk3s\b/, only: ['k3s'] },
  { command: /\bmicrok8s\b/, only: ['microk8s'] },
  { command: /\btalosctl /, only: ['talos'] },
  { command: /\bminikube /, only: ['minikube'] },
  { command: /(?:^|[\s;(])oc /, only: ['openshift'] },
  { command: /./, at: ON_HOST, never: ['talos'] },
  { command: /./, at: ON_CONTROL_PLANE, never: ['managed'] },
  { command: /\b(?:systemctl|journalctl -u)\b/, at: ON_NODE, never: ['tkgi'] },
  { command: /\b(?:systemctl|journalctl)\b[^|]*\s(?:kubelet|containerd)\b/, never: ['rke2', 'k3s', 'microk8s'] },
  { command: /\b(?:systemctl|journalctl)\b[^|]*\scontainerd\b/, never: ['openshift'] },
  { command: /\/etc\/containerd\b/, never: ['rke2', 'k3s', 'microk8s', 'openshift', 'tkgi'] },
  { command: /\/etc\/kubernetes\/(?:manifests|pki)\b/, only: ['kubeadm', 'supervisor'] },
  { command: /(?:\bcp |\bsed -i|\bvi )[^|]*\/etc\/kubernetes\/manifests/, never: ['cluster-api', 'supervisor'] },
  { command: /\/etc\/kubernetes\/pki\b/, never: ['minikube'] },
  { command: /\bexec\b[^|]*\setcd-/, only: ['kubeadm', 'supervisor', 'rke2', 'openshift'] },
  { command: /(?<![/\w]|k3s )crictl /, never: ['microk8s', 'rke2'] },
  { command: /\bcrictl (?:stop|rm)\b/, never: ['supervisor'] },
];

/** These end well whatever they print. */
const CANNOT_FAIL =
  /^kubectl (?:-n \S+ )?(?:describe|logs|top|api-resources|get (?:pods|nodes|events|machines\S*|pv|pvc|volumeattachments)(?: -|$))[^|&]*$/;

/** The steps that a rule's YAML has, and those that its code gives on its examples. */
async function sourcesOf(rule: KnownRule) {
  const sources: StepSource[][] = rule.definition ? [rule.definition.steps] : [];
  const ofCode = rule.examples.matches.slice(rule.definition?.examples.matches.length ?? 0);
  const analyze: KnownRule['analyze'] = (context) => {
    const drafts = rule.analyze(context);
    sources.push(...drafts.map(({ steps }) => steps));
    return drafts;
  };
  const watched = isolate({ ...rule, analyze }, knowledge);
  for (const example of ofCode) await analyzeInScratch(inputsOf(filesOf(example)), watched);
  return sources;
}

function* faultsOfStep({ command, runOn, risk, byHand, text }: StepTemplate, platform: Platform) {
  if (!(runOn in places)) yield `"${runOn}" is not in analyzers/shared/places.yaml`;
  if (!command && risk !== 'read-only' && !byHand) yield `no command, and no byHand to say why: ${text}`;
  for (const { command: pattern, at = /./, only = [platform], never = [] } of FITS) {
    if (command && pattern.test(command) && at.test(runOn) && (!isOneOf(platform, only) || isOneOf(platform, never)))
      yield `not for PLATFORM: ${command}`;
  }
}

function* faultsOfRoute(steps: StepTemplate[]) {
  const commands = steps.flatMap(({ command }) => command ?? []).join('\n');
  const last = steps.at(-1);
  if (/kubectl drain/.test(commands) && !/kubectl uncordon|kubectl delete (?:node|machine)/.test(commands))
    yield 'a drain with no uncordon';
  if (last?.command && last.risk !== 'read-only') yield `ends with a change, not a check: ${last.command}`;
  if (CANNOT_FAIL.test(last?.command?.trim() ?? '')) yield `the last step cannot fail: ${last?.command}`;
}

describe.each(knowledge.rules)('$id', (rule) => {
  test('gives each platform its own commands, a fix or the reason for none, and a check', async () => {
    const faults = new Map<string, Set<string>>();
    const all: StepTemplate[] = [];
    for (const sources of await sourcesOf(rule)) {
      for (const platform of candidatesOf(rule.platforms)) {
        const steps = stepsOn([platform], sources, { playbooks: { books, places: {} }, values: null });
        const routes = new Set(steps.flatMap(({ route }) => route ?? []));
        const found = [
          ...steps.flatMap((step) => [...faultsOfStep(step, platform)]),
          ...[...(routes.size > 0 ? routes : [undefined])].flatMap((it) => [
            ...faultsOfRoute(steps.filter(({ route = it }) => route === it)),
          ]),
          ...(steps.length === 0 ? ['no step for PLATFORM'] : []),
        ];
        for (const fault of found) faults.set(fault, (faults.get(fault) ?? new Set()).add(PLATFORMS[platform].name));
        all.push(...steps);
      }
    }
    const hasCure = all.some(({ command, risk, byHand }) => byHand ?? (command && risk !== 'read-only'));
    expect([
      ...[...faults].map(([fault, platforms]) => fault.replace('PLATFORM', [...platforms].join(', '))),
      ...(hasCure ? [] : ['neither a fix command nor a byHand']),
    ]).toEqual([]);
  });
});
