import { expect, it } from 'vitest';
import { examineFiles } from '../../../support/store.ts';
import { read } from './read.ts';

const NO_EVENTS = 'Events:  <none>';
const eventsFrom = (reporter: string) => `Events:
  Type    Reason            Age   From                    Message
  ----    ------            ----  ----                    -------
  Normal  SuccessfulCreate  4m    ${reporter.padEnd(24)}Created pod: till-x7k2p`;

const set = (name: string, { events = NO_EVENTS, annotations = '<none>', owner = '', selector = 'app=till' } = {}) =>
  `Name:         ${name}
Namespace:    shop
Selector:     ${selector}
Labels:       app=till
Annotations:  ${annotations}${owner && `\nControlled By:  ${owner}`}
Replicas:     2 current / 2 desired
Pods Status:  0 Running / 2 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:  app=till
  Containers:
   till:
    Image:  till:3
${events}
`;

const podOf = (owner: string) =>
  `Name:  till-x7k2p\nNamespace:  shop\nNode:  n1/10.0.0.4\nStatus:  Pending\nControlled By:  ${owner}\n${NO_EVENTS}\n`;
const output = (operands: string, ...blocks: string[]) =>
  (operands && `$ kubectl -n shop describe ${operands}\n`) + blocks.join('\n\n');
const setsIn = (text: string) => read(text).names.filter((name) => name.startsWith('Replica'));

const [RC, RS] = ['ReplicationController shop/till', 'ReplicaSet shop/till'];

it.each([
  ['the only kind asked for', output('rc', set('till')), [RC]],
  ['the only one of the two in a list', output('svc,rc', set('till')), [RC]],
  ['the other one in a list', output('deploy,rs', set('till')), [RS]],
  ['kind/name', output('rc/till rs/scale', set('till'), set('scale')), [RC, 'ReplicaSet shop/scale']],
  ['its events', output('all', set('till', { events: eventsFrom('replication-controller') })), [RC]],
  ['its events, with no command', output('', set('till', { events: eventsFrom('replication-controller') })), [RC]],
  ['the events of a ReplicaSet', output('rc,rs', set('till', { events: eventsFrom('replicaset-controller') })), [RS]],
  ['its pods', output('all', podOf('ReplicationController/till'), set('till')), [RC]],
  ['the pods of a ReplicaSet', output('all', podOf('ReplicaSet/till'), set('till')), [RS]],
  ['its owner', output('all', set('till', { owner: 'Deployment/till' })), [RS]],
  ['an expression', output('all', set('till', { selector: 'app in (scale,till)' })), [RS]],
  ['a DeploymentConfig', output('all', set('till', { annotations: 'openshift.io/deployment-config.name: t' })), [RC]],
  ['the hash in its name', output('', set('till-5d4f8b7c9')), [`${RS}-5d4f8b7c9`]],
  ['nothing, so it is neither', output('rc,rs', set('till')), []],
  ['nothing in an excerpt, so it is neither', 'Name:  till\nNamespace:  shop\nReplicas:  1 current / 2 desired', []],
])('tells a ReplicationController from a ReplicaSet by %s', (_, text, names) => {
  expect(setsIn(text)).toEqual(names);
});

it('does not call a list complete that has a set of unknown kind', async () => {
  const kindsListed = async (...blocks: string[]) =>
    (await examineFiles({ out: output('rc,rs', ...blocks) })).store.listings().map(({ kind }) => kind);
  const known = set('scale', { owner: 'Deployment/scale' });
  expect(await kindsListed(set('till'), known)).toEqual([]);
  expect(await kindsListed(known, set('till'))).toEqual([]);
});

it('does not give the first kind of a command to an object of another', () => {
  const role = 'Name:  reader\nLabels:  <none>\nAnnotations:  <none>\nPolicyRule:\n  Resources  Verbs\n';
  expect(read(output('pod/till-x7k2p role/reader', podOf('Job/till'), role)).names).toEqual(['Pod shop/till-x7k2p']);
});
