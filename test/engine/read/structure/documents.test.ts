import { describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { readStructure } from '../../../../engine/read/structure.ts';
import { read, textFile } from './read.ts';
import { DUMP, jsonList, podObject, podYaml, pretty, yamlList } from './samples.ts';

const BOTH = ['Pod shop/a', 'Pod shop/b'];
const [a, b] = [podYaml('a'), podYaml('b')];
const untyped = (name) => podYaml(name).replace('apiVersion: v1\nkind: Pod\n', '');
const untypedObject = (name) => ({ ...podObject(name), apiVersion: undefined, kind: undefined });

describe('objects', () => {
  it.each([
    ['YAML documents', `---\n${a}---\n${b}`],
    ['YAML with no separator', a + b],
    ['a YAML list', yamlList([a, b])],
    ['a typed YAML list', yamlList([untyped('a'), untyped('b')], 'PodList')],
    ['two YAML lists', yamlList([a]) + yamlList([b])],
    ['a bare YAML list', yamlList([a, b]).replace(/^apiVersion: v1\nitems:\n|kind: List[^]*/g, '')],
    ['indented YAML', `${a}---\n${b}`.replaceAll(/^(?=.)/gm, '    ')],
    ['YAML indented with no-break spaces', yamlList([a, b]).replaceAll(/^ +/gm, (run) => '\u00a0'.repeat(run.length))],
    ['a JSON list', pretty(jsonList(['a', 'b']))],
    ['JSON that lost its indentation', pretty(jsonList(['a', 'b'])).replaceAll(/^ +/gm, '')],
    ['a JSON list whose kind comes last', pretty({ items: ['a', 'b'].map(untypedObject), kind: 'PodList' })],
    ['concatenated JSON', pretty(podObject('a')) + pretty(podObject('b'))],
    ['one-line JSON', JSON.stringify(jsonList(['a', 'b']))],
    ['JSON objects on one line', JSON.stringify(podObject('a')) + JSON.stringify(podObject('b'))],
    ['JSON lines', `${JSON.stringify(podObject('a'))}\n${JSON.stringify(podObject('b'))}\n`],
    ['a bare array', pretty(['a', 'b'].map(podObject))],
    ['JSON in a JSON string', JSON.stringify(pretty(jsonList(['a', 'b'])))],
  ])('are read from %s', (_, text) => {
    const { names, resources, notices, scanned, cited } = read(text);
    expect({ names, notices, scanned }).toEqual({ names: BOTH, notices: [], scanned: [] });
    expect(resources.map(({ partial }) => partial)).toEqual([false, false]);
    expect(cited(resources[1], 'metadata.name')).toMatch(/name\W+b\b/);
    expect(cited(resources[1], 'status.conditions.0.type')).toMatch(/type\W+Ready/);
    expect(cited(resources[1], 'status.missing.field')).toMatch(/status/);
  });

  it('keep their name and their body when it has curly quotes', () => {
    const { names, resources } = read(a.replace('name: a', 'name: “a”'));
    expect([names, resources[0].body.metadata.name]).toEqual([['Pod shop/a'], '“a”']);
  });

  it('are read from the capitalised JSON of old dumps', () => {
    const item = {
      name: 'a',
      namespace: 'shop',
      selfLink: '/api/v1/namespaces/shop/pods/a',
      labels: { App: 'x' },
      Status: { Phase: 'Pending', PodIP: '' },
    };
    const { names, resources, cited } = read(pretty({ selfLink: '/api/v1/pods', Items: [item] }));
    expect(names).toEqual(['Pod shop/a']);
    expect(resources[0].body).toMatchObject({
      metadata: { labels: { App: 'x' } },
      status: { phase: 'Pending', podIP: '' },
    });
    expect(cited(resources[0], 'status.phase')).toBe('"Phase": "Pending",');
  });
});

describe('text around a document', () => {
  it.each([a, pretty(podObject('a')), `${JSON.stringify(podObject('a'))}\n`])('is left to be scanned', (document) => {
    const before = ['My notes', 'Warning: v1 Thing is deprecated: use v2', 'W0101 10:00:00.000000 1 a.go:1] slow'];
    const after = ['error: the server closed the connection', 'Thanks'];
    const { names, scanned, notices } = read(`${before.join('\n')}\n${document}${after.join('\n')}`);
    expect({ names, scanned, notices }).toEqual({ names: ['Pod shop/a'], scanned: [...before, ...after], notices: [] });
  });

  it('does not let a table in one of its strings split it', () => {
    const table = '  output: |\n    NAME  STATUS  AGE\n    shop  Active  4d\n';
    const { names, resources } = read(`Title\n${a.replace('  phase:', `${table}  phase:`)}`);
    expect([names, resources[0].body.status.phase]).toEqual([['Pod shop/a'], 'Running']);
  });

  it('may be Markdown', () => {
    expect(read(`# Case\n\`\`\`yaml\n${a}\`\`\`\nand\n\`\`\`\n${pretty(podObject('b'))}\`\`\``).names).toEqual(BOTH);
  });

  it('may be a comment that looks like a prompt', () => {
    const { resources } = read(`Title\n${a.replace('status:\n', '# kubectl get pods\nstatus:\n')}`);
    expect(resources[0].body.status.phase).toBe('Running');
  });

  it('may share the closing line', () => {
    expect(read(`${pretty(podObject('a')).trimEnd()}error: lost`).scanned).toEqual(['}error: lost']);
  });
});

describe('what does not parse', () => {
  const broken = podYaml('bad').replace('phase: Running', 'phase: Running: yes');

  it.each([
    ['document', `${a}---\n${broken}---\n${b}`, 25],
    ['item', yamlList([a, broken, b]), 26],
  ])('loses only that YAML %s', (_, text, line) => {
    const { names, notices, scanned } = read(text);
    expect(names).toEqual(BOTH);
    expect(notices).toEqual([{ code: 'unparsed', file: 'paste', text: expect.stringContaining(`(line ${line})`) }]);
    expect(scanned.join()).toContain('Running: yes');
  });

  it('loses only that JSON item', () => {
    const text = pretty(jsonList(['a', 'bad', 'b'])).replace('"bad"', '“bad”');
    const line = text.split('\n').findIndex((each) => each.includes('bad')) + 1;
    const { names, notices } = read(text);
    expect([names, notices[0].text]).toEqual([BOTH, `JSON was scanned as text: it has curly quotes (line ${line}).`]);
  });

  it.each([pretty, JSON.stringify])('leaves the whole items of a cut JSON list', (print) => {
    const text = print(jsonList(['a', 'b', 'cut']));
    const { names, notices, scanned } = read(`${text.slice(0, text.indexOf('cut') + 3)}\n${pretty(podObject('c'))}`);
    expect(names).toEqual([...BOTH, 'Pod shop/c']);
    expect(notices[0].text).toContain('truncated');
    expect(scanned.join()).toContain('cut');
  });

  it('makes the last item of a cut YAML list partial', () => {
    const text = yamlList([a, b]);
    expect(read(text.slice(0, text.lastIndexOf('  status:\n'))).resources.map(({ partial }) => partial)).toEqual([
      false,
      true,
    ]);
  });

  it.each([a, yamlList([a])])('is listed when tabs indent it: %#', (text) => {
    expect(read(text.replaceAll(/^(?: {2})+/gm, (run) => '\t'.repeat(run.length / 2))).notices).toMatchObject([
      { code: 'unparsed' },
    ]);
  });

  it('is listed at the line of a comma that ends an array', () => {
    const { notices } = read('{\n  "kind": "Pod",\n  "list": [\n    1,\n  ]\n}\n');
    expect(notices).toMatchObject([{ code: 'unparsed', text: expect.stringContaining('(line 4)') }]);
  });

  it.each([
    ['a comma that ends an object', '"a": 1,', 3],
    ['a comment', '"a": 1 // note', 3],
    ['a bare word', '"a": yes', 3],
    ['a number with a leading zero', '"a": 0644', 3],
    ['a missing comma', '"a": 1\n  "b": 2', 4],
  ])('is listed at the line of %s in JSON', (_, field, line) => {
    const { notices } = read(`{\n  "kind": "Pod",\n  ${field}\n}\n`);
    expect(notices).toMatchObject([{ code: 'unparsed', text: expect.stringContaining(`(line ${line})`) }]);
  });

  it('is not mistaken for a whole object when a terminal wrapped a line', () => {
    const { names, notices } = read(a.replace('  name: a\n', '  name: a\n  uid: 12\n34-56\n'));
    expect([names, notices.length]).toEqual([[], 1]);
  });

  it.each([
    'status: failed: try again\nreason: none: at all\n',
    '[INFO] started\n[\n  broken\n',
    'settings:\n  level: 3\n',
    '{"level":"info","msg":"a"}\n{"level":"error","kind":"Pod","msg":"b\n{"level":"info","msg":"c"}\n',
    '{"kind":"Event","apiVersion":"audit.k8s.io/v1","auditID":"1"}\n'.repeat(3),
    pretty({ kind: 'Status', apiVersion: 'v1', metadata: {}, message: 'forbidden' }),
    `${'I0101 10:00:00.000000 1 a.go:1] applying\n'.repeat(20)}${a}I0101 10:00:01.000000 1 a.go:1] done`,
  ])('is no cause for a notice in plain text and logs: %j', (text) => {
    expect(read(text).sections).toEqual([]);
  });
});

it('keeps API discovery out of the scan', () => {
  const text = pretty([{ groupVersion: 'v1', resources: [{ name: 'pods', kind: 'Pod' }] }]);
  expect(read(text)).toMatchObject({ names: [], scanned: [] });
});

it('gives the logs in a dump their origin', () => {
  const { names, logs, scanned } = read(DUMP);
  const line = DUMP.split('\n').indexOf('apiVersion: v1') + 1;
  expect({ names, scanned }).toEqual({ names: ['Pod shop/web'], scanned: [] });
  expect(logs).toMatchObject([
    { type: 'log', line, endLine: line + 2, origin: { namespace: 'shop', pod: 'web', container: 'app' } },
  ]);
});

it('does not put the words of the collector down to a container', () => {
  const error = 'Request log error: not found';
  const { logs, scanned } = read(DUMP.replace('==== END', `${error}\n==== END`));
  expect([logs.map(({ origin }) => origin.container), scanned]).toEqual([['app'], [error]]);
});

it('gives the output of kubectl logs its origin', () => {
  expect(read('$ k logs -p web -c app --namespace=shop\npanic\n$ ls').logs).toEqual([
    { type: 'log', line: 2, endLine: 2, origin: { namespace: 'shop', pod: 'web', container: 'app', previous: true } },
  ]);
});

describe('limits', () => {
  const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}, *l${n}]`);

  it.each([
    ['an alias bomb', `${a}l0: &l0 x\n${levels.join('\n')}\n`, 'aliasNodes'],
    ['a cycle', `${a}loop: &loop\n  self: *loop\n`, 'aliasNodes'],
    ['a large YAML document', `${a}pad: ${'x'.repeat(20_000)}\n`, 'documentBytes'],
    ['a large JSON document', pretty({ ...podObject('a'), pad: 'x'.repeat(20_000) }), 'documentBytes'],
    ['deep YAML', `${a}deep: ${'['.repeat(5000)}${']'.repeat(5000)}\n`, 'levels deep'],
    ['deep block YAML', `${a}deep:\n${'- '.repeat(5000)}x\n`, 'levels deep'],
    ['deep JSON', `{"deep":${'['.repeat(5000)}${']'.repeat(5000)}}\n`, 'levels deep'],
  ])('refuse %s by name, and no more', (_, text, name) => {
    const { names, notices } = read(`${text}---\n${b}`, { limits: { documentBytes: 15_000 } });
    expect({ names, notices }).toEqual({
      names: ['Pod shop/b'],
      notices: [{ code: 'limit', file: 'paste', text: expect.stringContaining(name) }],
    });
  });

  const many = Array.from({ length: 3000 }, (_, n) => `p${n}`);

  it.each([yamlList(many.map(podYaml)), pretty(jsonList(many))].map((text, index) => [['YAML', 'JSON'][index], text]))(
    'count the items of a %s list one by one, and hand them over as they are read',
    (_, text) => {
      const file = textFile(text);
      let furthest = 0;
      const watched = { ...file, line: (number) => file.line((furthest = Math.max(furthest, number)) && number) };
      const [first] = readStructure(watched, { limits: { ...DEFAULT_LIMITS, documentBytes: 2000 } });
      expect(first.resources.length).toBeGreaterThan(0);
      expect(furthest).toBeLessThan(file.lineCount / 10);
      expect(read(text, { limits: { documentBytes: 2000 } }).names).toHaveLength(many.length);
    },
  );

  it.each(['I0101 10:00:00.000000 1 a.go:1] fine', '{"level":"info","msg":"fine"}', 'a log in no known format'])(
    'a long log is dismissed by its ends: %s',
    (record) => {
      let reads = 0;
      const line = () => ++reads && record;
      expect([...readStructure({ path: 'log', size: 1e9, lineCount: 1e7, line }, { limits: DEFAULT_LIMITS })]).toEqual(
        [],
      );
      expect(reads).toBeLessThanOrEqual(2200);
    },
  );

  describe.each(['I0101 10:00:00.000000 1 a.go:1] fine', '{"level":"info","msg":"fine"}', 'a log in no known format'])(
    'output that follows a long log is read: %s',
    (record) => {
      const log = `${record}\n`.repeat(5000);
      it.each([
        ['a long list', yamlList(Array(50).fill(podYaml('a')))],
        ['JSON', pretty(podObject('a'))],
        [
          'a table',
          'NAMESPACE   NAME   READY   STATUS    RESTARTS   AGE\nshop        a      1/1     Running   0          5m\n',
        ],
        ['a session that goes on', `$ kubectl get pod a -o yaml\n${podYaml('a')}$ cat b.log\n${log}$ `],
      ])('%s', (_, output) => {
        const { names, resources, scanned } = read(log + output);
        expect(names[0]).toBe('Pod shop/a');
        expect(resources[0].line).toBeGreaterThan(5000);
        expect(scanned.length).toBeGreaterThanOrEqual(5000);
      });
    },
  );
});

describe('readers', () => {
  it('that throw become a notice, and the others are still asked', () => {
    const fails = () => {
      throw new Error('oops');
    };
    const formats = { faulty: { type: 'document', read: fails }, quiet: { type: 'document', read: () => [] } };
    const { notices, scanned } = read(a, { formats });
    expect([notices[0].text, scanned]).toEqual([expect.stringMatching(/faulty reader failed with "oops"/), []]);
  });

  it('can open documents in strings', () => {
    const opened = [];
    const nested = (document, { openNested }) => {
      opened.push(...document.value.held.flatMap((text) => openNested(text, 7)));
      return [];
    };
    read(pretty({ held: ['a: 1\n---\n: [\n---\nb: 2', '{"c":3}', 'just words'] }), {
      formats: { nested: { type: 'document', read: nested } },
    });
    expect(opened.map(({ value, lineOf }) => [value, lineOf(['a'])])).toEqual([
      [{ a: 1 }, 7],
      [{ b: 2 }, 7],
      [{ c: 3 }, 7],
    ]);
  });
});
