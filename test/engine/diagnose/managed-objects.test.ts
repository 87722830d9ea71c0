import { expect, test } from 'vitest';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { compileRule } from '../../../engine/rules/compile.ts';
import { createKnowledge } from '../../../engine/rules/knowledge.ts';
import { parseRule } from '../../../engine/rules/parse.ts';
import { knowledge } from '../../support/analyze.ts';
import { ruleText } from '../../support/rules.ts';

const PATCH = 'kubectl scale deployment web -n shop --replicas=2';
const step = (text: string, more: object) => ({ text, runOn: 'cluster', ...more });
const RULE = ruleText({
  resources: [{ kind: 'Deployment', when: 'true' }],
  steps: [
    step('Give {{object.name}} two replicas.', {
      command: 'kubectl scale deployment {{object.name}} -n {{object.namespace}} --replicas=2',
      risk: 'changes',
      edits: 'workload',
    }),
    step('Check.', { command: 'true', risk: 'read-only' }),
  ],
});

async function stepsFor(metadata: object, ...others: object[]) {
  const { playbooks } = knowledge;
  const web = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web', namespace: 'shop', ...metadata } };
  const node = { apiVersion: 'v1', kind: 'Node', metadata: { name: 'n' }, spec: { providerID: 'kind://a/b/n' } };
  const objects = [{ ...web, status: { replicas: 1 } }, node, ...others];
  const files = { 'all.json': objects.map((it) => JSON.stringify(it, null, 1)).join('\n') };
  const rule = compileRule(parseRule(RULE, 'rule.yaml', playbooks), null);
  const { findings } = await analyzeInScratch(inputsOf(files), createKnowledge([rule], '', playbooks));
  return findings[0]!.steps;
}

const HELM = {
  labels: { 'helm.sh/chart': 'web-shop-1.4.0_b7' },
  annotations: { 'meta.helm.sh/release-name': 'store', 'meta.helm.sh/release-namespace': 'apps' },
};
const OPERATOR = { ownerReferences: [{ apiVersion: 'shop.example/v1', kind: 'Shop', name: 'main', controller: true }] };
const KAPP_RECORD = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'store.app', namespace: 'packages', uid: 'u1', resourceVersion: '7' },
  data: { spec: '{"labelKey":"kapp.k14s.io/app","labelValue":"1712"}' },
};

test.each([
  ['nothing', {}],
  ['only the label of a rendered chart', { labels: { 'app.kubernetes.io/managed-by': 'Helm' } }],
  ['an owner that does not control it', { ownerReferences: [{ ...OPERATOR.ownerReferences[0], controller: false }] }],
])('an object with %s is changed itself', async (_, metadata) => {
  expect((await stepsFor(metadata)).map(({ command }) => command)).toEqual([PATCH, 'true']);
});

test.each([
  ['Helm', HELM, "helm upgrade store '<chart>' --version 1.4.0+b7 -n apps -f store-values.yaml"],
  ['an operator that runs a chart', { ...HELM, ...OPERATOR }, 'kubectl edit shop.shop.example main -n shop'],
  ['a package', { labels: { 'kapp.k14s.io/app': '1712' } }, 'packageinstalls.packaging.carvel.dev store -n packages'],
  ['an app that the bundle does not name', { labels: { 'kapp.k14s.io/app': '99' } }, 'grep -F 99'],
  [
    'Argo CD',
    { annotations: { 'argocd.argoproj.io/tracking-id': 'store:apps/Deployment:shop/web' } },
    'Application store',
  ],
  ['Flux', { ...HELM, labels: { 'helm.toolkit.fluxcd.io/name': 'store' } }, 'Flux HelmRelease store'],
  ['the platform', { labels: { 'addonmanager.kubernetes.io/mode': 'Reconcile' } }, 'an add-on'],
  [
    'a ClusterClass',
    { labels: { 'topology.cluster.x-k8s.io/owned': '', 'cluster.x-k8s.io/cluster-name': 'prod' } },
    'kubectl edit clusters.cluster.x-k8s.io prod -n shop',
  ],
])('an object of %s is changed there', async (_, metadata, expected) => {
  const steps = await stepsFor(metadata, KAPP_RECORD);
  const said = steps.flatMap(({ text, command }) => [text, command]).join('\n');
  expect(said).toContain(expected);
  expect(said).not.toContain(PATCH);
  expect([steps[0]?.text.split('. ')[0], steps.at(-1)?.text]).toEqual(['Give web two replicas', 'Check.']);
});
