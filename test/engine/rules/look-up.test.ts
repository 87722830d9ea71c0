import { expect, test } from 'vitest';
import { analyzeWith, knowledgeOf } from '../../support/rules.ts';

const service = (name: string, app: string, uid: string) =>
  JSON.stringify(
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name, namespace: 'shop', uid },
      spec: { selector: { app } },
      status: {},
    },
    null,
    1,
  );
const RULE = {
  match: [{ all: 'paper is jammed', capture: ['in (?<app>\\w+)', 'behind (?<service>\\w+)'] }],
  lookUp: {
    service: "only(resources('Service').filter(s, s.spec.selector.app == values.app).map(s, s.metadata.name))",
    host: "values.service + '.shop.svc'",
  },
  steps: [{ text: 'Look.', command: 'curl {{host}}', runOn: 'here', risk: 'read-only' }],
};

test.each([
  ['one object fits', 'in web', [service('a', 'web', '1'), service('b', 'db', '2')], 'curl a.shop.svc'],
  ['two fit', 'in web', [service('a', 'web', '1'), service('b', 'web', '2')], "curl '<host>'"],
  ['the value that it needs is unknown', '', [service('a', 'web', '1')], "curl '<host>'"],
  ['the message tells it', 'in web behind told', [service('a', 'web', '1')], 'curl told.shop.svc'],
])('a look-up when %s', async (_, words, services, command) => {
  const { findings } = await analyzeWith([RULE], {
    'a.log': `paper is jammed ${words}`,
    's.json': services.join('\n'),
  });
  expect(findings[0]?.steps[0]?.command).toBe(command);
});

test('each finding gets the answer for its own values', async () => {
  const { findings } = await analyzeWith([{ ...RULE, key: ['app'] }], {
    'a.log': 'paper is jammed in web\npaper is jammed in db',
    's.json': [service('a', 'web', '1'), service('b', 'db', '2')].join('\n'),
  });
  expect(new Set(findings.map(({ steps }) => steps[0]?.command))).toEqual(
    new Set(['curl a.shop.svc', 'curl b.shop.svc']),
  );
});

test.each([
  ["labelled('Pod', 'app', 'printer')", 'curl office'],
  ["resources('Pod', 'yard')", 'curl yard'],
])('%s gives a part of the pods', async (list, command) => {
  const pod = (namespace: string, app: string) =>
    JSON.stringify({ kind: 'Pod', metadata: { name: app, namespace, labels: { app }, uid: app } }, null, 1);
  const rule = { ...RULE, lookUp: { host: `only(${list}.map(p, p.metadata['namespace']))` } };
  const { findings } = await analyzeWith([rule], {
    'a.log': 'paper is jammed',
    'p.json': [pod('office', 'printer'), pod('yard', 'crane')].join('\n'),
  });
  expect(findings[0]?.steps[0]?.command).toBe(command);
});

test('a value that is only looked up is refused in the key, where it would join different failures', () => {
  const rule = { match: [{ all: ['paper is jammed'] }], lookUp: { owner: "'office'" }, key: ['owner'] };
  expect(() => knowledgeOf(rule)).toThrow('owner comes only from lookUp');
  expect(() =>
    knowledgeOf({ ...rule, match: [{ all: ['paper is jammed'], pattern: 'in (?<owner>\\w+)' }] }),
  ).not.toThrow();
});
