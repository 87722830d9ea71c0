import type { Analyzer, BundleView, Draft, Resource, HitGroup, StepSource } from '../../../engine/model/index.ts';
import { classOf, clusterNamed, CLUSTERS_NEED, TRY_MANIFEST } from '../clusters.ts';
import { exampleCluster } from '../examples.ts';
import {
  isNewClass,
  OLD_VARIABLES,
  rebaseSteps,
  rebaseValues,
  REFERENCES,
  SKIP_ANNOTATION,
  variablesOf,
} from './rebase.ts';

const REJECTED = /(?:variables|overrides)\[(\w+)\]: Invalid value|no definitions found for variable "(\w+)"/g;
const NAME = String.raw`[a-z0-9][a-z0-9.-]*`;

const CONVERT_MANIFEST: StepSource[] = [
  {
    text: 'In the manifest, replace {{variables}} with their equivalents in the new class, which KB 404143 lists (ntp becomes osConfiguration.ntp.servers, and so on). For a cluster that exists, applying changed variables replaces its nodes.',
    runOn: 'workstation',
    risk: 'changes',
    byHand: 'the change belongs in your own manifest.',
  },
  TRY_MANIFEST,
];

const isConverted = (cluster: Resource): boolean =>
  isNewClass(classOf(cluster).name) && variablesOf(cluster).every(({ name }) => !OLD_VARIABLES.includes(name));

function draftFor(bundle: BundleView, hitGroup: HitGroup): Draft {
  const { message, values } = hitGroup.best;
  const rejected = Array.from(message.text.matchAll(REJECTED), (match) => match[1] ?? match[2] ?? '');
  const cluster = clusterNamed(bundle, values.cluster, values.namespace);
  const namespace = values.namespace ?? cluster?.namespace;
  const converted = cluster !== undefined && isConverted(cluster);
  // Shown on the new class before the refusal, it was an old manifest that was refused, not a change of class.
  const wasConverted = converted && cluster.file === message.file && cluster.line < message.line;
  const isOldManifest = wasConverted || /error when creating/.test(message.text);
  const explanation = isOldManifest
    ? 'The manifest was written for a class up to builtin-generic-v3.1.0, and must be converted.'
    : `They belong to the old class {{oldClass|or:that the cluster is on}}. VKS converts them automatically only when one request removes the annotation ${SKIP_ANNOTATION} and changes either the version or the class, not both. Either way the nodes get replaced.`;
  return {
    key: [namespace ?? '', values.cluster ?? ''],
    title: `${isOldManifest ? 'The manifest' : 'The ClusterClass change'} of {{cluster|or:a cluster}} was refused: the new class lacks its old variables`,
    subject: 'Cluster {{#namespace}}{{namespace}}/{{/namespace}}{{cluster|or:of unknown name}}',
    cause: `The webhook checked the variables of {{cluster|or:the cluster}} against a ClusterClass that does not define {{variables}}, and refused the request, so nothing was changed. ${explanation}`,
    values: {
      ...rebaseValues(bundle, cluster, namespace),
      cluster: values.cluster,
      variables: [...new Set(rejected)].join(', '),
    },
    confidence: cluster || isOldManifest ? 'confirmed' : 'likely',
    verdict:
      converted && !wasConverted
        ? { state: 'resolved', reason: 'The Cluster is on a new class now, with no old variable.', backed: false }
        : {
            state: 'active',
            reason: 'A refused request leaves no trace on the Cluster, and nothing shows the change made since.',
            backed: false,
          },
    about: values.cluster ? [{ kind: 'Cluster', name: values.cluster, namespace }] : [],
    evidence: [bundle.quote(message), ...(cluster ? [bundle.cite(cluster, classOf(cluster).field)] : [])],
    hitGroups: [hitGroup],
    steps: isOldManifest ? CONVERT_MANIFEST : rebaseSteps(cluster),
  };
}

const denial = (opening: string, variable: string): string =>
  `${opening}: admission webhook "capi.mutating.tanzukubernetescluster.run.tanzu.vmware.com" denied the request: Cluster and variable validation failed: [spec.topology.variables[${variable}]: Invalid value: "{}": variable is not defined]`;
const EDIT = 'error: clusters.cluster.x-k8s.io "freight" could not be patched';

export default {
  id: 'vks/clusterclass-variables-undefined',
  platforms: ['vks', 'supervisor'],
  title: 'A ClusterClass change was refused: the new class lacks the old variables',
  description:
    'Old variables were checked against a class that does not define them. Remove the skip annotation and change either the version or the class in one request, and VKS converts them.',
  severity: 'error',
  priority: 20,
  explains: ['vks/clusterclass-rebase-needed'],
  signals: {
    denied: {
      match: [
        {
          any: ['variable is not defined', 'no definitions found for variable'],
          // Every class defines these, so their refusal is the Supervisor's fault and not the Cluster's.
          unless: ['variables[vmClass]', 'variables[storageClass]', 'variables[kubernetes]'],
          pattern: String.raw`(?:(?:variables|overrides)\[|for variable ")(?:${OLD_VARIABLES.join('|')})["\]]`,
          capture: [String.raw`(?:x-k8s\.io|Cluster) "(?<cluster>${NAME})" (?:could not be patched|is invalid)`],
          near: {
            before: 4,
            after: 0,
            capture: [
              String.raw`Name: "(?<cluster>${NAME})", Namespace: "(?<namespace>${NAME})"`,
              String.raw`(?s).*\b(?:edit|patch) clusters?(?:\.[\w.-]+)?[ /](?<cluster>${NAME})`,
              String.raw`(?s).*\b(?:edit|patch|apply)\b[^\n]* (?:-n|--namespace)[ =](?<namespace>${NAME})`,
              String.raw`(?s).* (?:-n|--namespace)[ =](?<namespace>${NAME})[^\n]* (?:edit|patch|apply)\b`,
            ],
          },
        },
      ],
      defaults: { cluster: ['Cluster.name'], namespace: ['Cluster.namespace'] },
      key: ['namespace', 'cluster'],
    },
  },
  analyze: ({ bundle, hitGroups }) => hitGroups('denied').map((hitGroup) => draftFor(bundle, hitGroup)),
  needs: [CLUSTERS_NEED],
  source: 'kubernetes-sigs/cluster-api internal/topology/variables/cluster_variable_validation.go',
  references: REFERENCES,
  examples: {
    matches: [
      {
        text: `$ k -n depot edit cluster freight\n${denial(EDIT, 'ntp')}`,
        state: 'active',
        expect: { cluster: 'freight -n depot', effect: 'replaced' },
      },
      {
        text: denial('Error from server (Forbidden): error when creating "c.yaml"', 'trust'),
        expect: { remedy: 'must be converted' },
      },
      { text: denial(EDIT, 'ntp'), files: { 'after.json': exampleCluster({ reconciled: 'True' }) }, state: 'resolved' },
    ],
    ignores: [denial(EDIT, 'vmClass'), denial(EDIT, 'nptServers')],
  },
} satisfies Analyzer;
