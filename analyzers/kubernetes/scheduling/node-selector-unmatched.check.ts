import {
  labelsText,
  objectAt,
  textAt,
  type Check,
  type JsonObject,
  type Resource,
  type StepSource,
} from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { findingsOf, obstacleText, type Case, type Teller } from './findings.ts';
import { labelField, nodeTermsOf, unmetBy } from './node-filters.ts';
import { NODE_SELECTOR_UNMATCHED } from './node-selector-unmatched.examples.ts';
import type { Field, NodeFit } from './obstacle.ts';
import type { Unplaced } from './placement.ts';
import { AWAIT_NODE, changeWorkload } from './steps.ts';
import { labelsOf } from './waiting-pod.ts';
import { listed, requirementText } from './wording.ts';
import { nearName } from '../containers/near-reference.ts';

const CITED_NODES = 3;

/** Such as `nodes have disk=hdd, and no node has the label zone`. */
function whatNodesHave({ fits, nearest }: Case, keys: string[]): string {
  const valueOf = (node: Resource, key: string): string | undefined =>
    key === 'metadata.name' ? node.name : textAt(labelsOf(node), [key]);
  const valuesOn = (some: NodeFit[], key: string): string[] =>
    some.flatMap(({ node }) => valueOf(node, key) ?? []).map((value) => `${key}=${value}`);
  const had = keys.flatMap((key) => (valuesOn(nearest, key).length > 0 ? valuesOn(nearest, key) : valuesOn(fits, key)));
  const unknown = keys.filter((key) => valuesOn(fits, key).length === 0);
  return [
    ...(had.length > 0 ? [`nodes have ${listed(had, 4)}`] : []),
    ...(unknown.length > 0 ? [`no node has the label ${listed(unknown)}`] : []),
  ].join(', and ');
}

const nodeFields = ({ nearest }: Case, keys: string[]): Field[] =>
  nearest.slice(0, CITED_NODES).flatMap(({ node }) => keys.map((key) => labelField(node, key)));

const ANY_NODE = 'If it can run on any node, remove its required node affinity. Otherwise correct the term.';
const NO_AFFINITY = { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: null } } };

/** The label that the nodes have, where the selector's one unmet label is a near miss of it. */
function nearLabel({ fits }: Case, labels: JsonObject): JsonObject | undefined {
  const [key, another] = Object.keys(labels);
  const all = fits.map(({ node }) => labelsOf(node));
  if (!key || another) return undefined;
  const meantKey = nearName(key, [...new Set(all.flatMap((it) => Object.keys(it)))]) ?? key;
  const value = nearName(textAt(labels, [key]) ?? '', [...new Set(all.flatMap((it) => textAt(it, [meantKey]) ?? []))]);
  return value === undefined ? undefined : { [meantKey]: value };
}

function stepsFor(found: Case, text: string, patch: object, label?: string, intendedNode?: string): StepSource[] {
  return [
    { ...LOOK, text: 'See which labels the nodes have.', command: 'kubectl get nodes --show-labels' },
    changeWorkload(found, 'The pod asks for the wrong nodes', text, patch),
    {
      route: 'A node lacks its label',
      text: 'Label the node that the pod is meant for. To change a value that it has, add --overwrite, but only if you are sure that no other pod needs it. On a managed cluster set the label on the node pool too, or it is lost with the node.',
      command: 'kubectl label node {{intendedNode}} {{label}}',
      values: { label, intendedNode },
      runOn: 'cluster',
      risk: 'changes',
    },
    AWAIT_NODE,
  ];
}

/** The labels that no node has. Where each is on some node, it is their combination that fails. */
function unmetSelector({ waiting, fits }: Unplaced): { labels: JsonObject; isCombination: boolean } {
  const selector = objectAt(waiting.pod.body, 'spec.nodeSelector');
  const unmet = Object.entries(selector).filter(([key]) =>
    fits.every(({ node }) => textAt(labelsOf(node), [key]) !== textAt(selector, [key])),
  );
  return { labels: unmet.length > 0 ? Object.fromEntries(unmet) : selector, isCombination: unmet.length === 0 };
}

const selector: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'selector',
  causeOf: (unplaced) => [labelsText(unmetSelector(unplaced).labels)],
  tell(found) {
    const { labels, isCombination } = unmetSelector(found);
    const keys = Object.keys(labels);
    const near = isCombination ? undefined : nearLabel(found, labels);
    const named = found.fits.find(({ node }) => node.name === textAt(labels, ['kubernetes.io/hostname']));
    // Where the node that is meant is known, so is what else must change before it takes the pod.
    const besides = listed(named?.obstacles.filter((it) => it.constraint !== 'selector').map(obstacleText) ?? []);
    const have = named
      ? `node ${named.node.name} lacks that label${besides && `, and also excludes the pod (${besides})`}`
      : whatNodesHave({ ...found, nearest: found.fits }, keys);
    const asked = keys.map((key) => ({ resource: found.waiting.pod, path: ['spec', 'nodeSelector', key] }));
    return {
      key: [found.owner.namespace ?? '', found.owner.name],
      title: 'The node selector {{selector}} of {{who}} matches no node: {{have}}',
      cause:
        'The nodeSelector asks for {{selector}}, but {{have}}. The label is misspelt, was never set, or was lost when nodes were replaced.',
      values: {
        selector: labelsText(labels),
        near: near && labelsText(near),
        have: isCombination ? 'no node has all of these labels at once' : have,
      },
      fields: [...asked, ...nodeFields(found, keys)],
      steps: stepsFor(
        found,
        near
          ? 'Select {{near}}, which nodes have, instead of {{selector}}.'
          : 'If it can run on other nodes, remove {{selector}} from its nodeSelector.',
        { nodeSelector: { ...Object.fromEntries(keys.map((key) => [key, null])), ...near } },
        keys.length === 1 ? labelsText(labels) : undefined,
        isCombination ? undefined : named?.node.name,
      ),
    };
  },
};

const affinity: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'node affinity' && !obstacle.isInferred,
  causeOf: ({ obstacle }) => [obstacle.which],
  tell(found) {
    const { waiting, nearest, fits, owner } = found;
    const unmet = nodeTermsOf(waiting).flatMap((term) => {
      const [fewest = []] = nearest.map(({ node }) => unmetBy(node, term)).sort((a, b) => a.length - b.length);
      return fewest;
    });
    const keys = [...new Set(unmet.map(({ value }) => textAt(value, 'key') ?? ''))];
    const source = waiting.affinity?.resource ?? waiting.pod;
    const isMetElsewhere = fits.some(
      ({ obstacles }) =>
        obstacles.some((it) => it.constraint === 'selector') &&
        !obstacles.some((it) => it.constraint === 'node affinity'),
    );
    const pinned = labelsText(objectAt(waiting.pod.body, 'spec.nodeSelector'));
    const have = isMetElsewhere
      ? `the nodes that meet it lack ${pinned}, which the pod also needs`
      : whatNodesHave(found, keys) || 'the term is empty';
    return {
      key: [owner.namespace ?? '', owner.name],
      title: 'The required node affinity {{#which}}"{{which}}" {{/which}}of {{who}} leaves no node: {{have}}',
      cause:
        'The required node affinity fails on the closest matching nodes{{#unmet}} at "{{unmet}}"{{/unmet}}: {{have}}. The term is wrong, or a label was never set or was lost when nodes were replaced.',
      values: { have, unmet: listed(unmet.map(({ value }) => requirementText(value))) },
      fields: [...unmet.map(({ path }) => ({ resource: source, path: [...path, 'key'] })), ...nodeFields(found, keys)],
      steps: stepsFor(found, ANY_NODE, NO_AFFINITY),
    };
  },
};

const unseenAffinity: Teller = {
  takes: ({ obstacle }) => obstacle.constraint === 'node affinity' && obstacle.isInferred === true,
  causeOf: (_, owner) => [owner.namespace ?? '', owner.kind, owner.name],
  tell: (found) => ({
    key: [found.owner.namespace ?? '', found.owner.name],
    title: 'The required node affinity of {{who}} matches none of the nodes that are available to it',
    cause:
      "The scheduler rejects {{nodes}} because of their labels, and nothing in the pod's describe output explains that. The only other cause is a required node affinity, whose term is not in the bundle.",
    steps: [
      {
        ...LOOK,
        text: 'Read the term.',
        command: "kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.affinity.nodeAffinity}'",
      },
      ...stepsFor(found, ANY_NODE, NO_AFFINITY),
    ],
  }),
};

export default {
  id: 'kubernetes/node-selector-unmatched',
  analyze: (context) => findingsOf(context, selector, affinity, unseenAffinity),
  examples: NODE_SELECTOR_UNMATCHED,
} satisfies Check;
