import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClassFile } from '../../../../build/knowledge/error-classes.ts';
import { isErrorClass } from '../../../../build/knowledge/read.ts';
import { sourcesIn } from '../../../../build/knowledge/sources.ts';
import { readError } from '../../../../engine/diagnose/errors/classify.ts';
import { stepsOn } from '../../../../engine/rules/playbooks/routes.ts';
import { buildStep } from '../../../../engine/steps/render.ts';
import { knowledge } from '../../../support/analyze.ts';

const read = (text: string) => readError(text, knowledge.playbooks.errors);

describe.each(sourcesIn('analyzers').filter(isErrorClass))('$file', (source) => {
  test('takes its examples from every other class, and gives them steps that paste', () => {
    for (const example of readClassFile(source).examples) {
      const { text, title = '' } = typeof example === 'string' ? { text: example } : example;
      const reading = read(text);
      expect(`analyzers/shared/errors/${reading.class?.id}.yaml`).toBe(source.file);
      expect(reading.why).toContain(title);
      expect(`${reading.why} ${reading.meaning}`).not.toMatch(/<[a-z-]+>|\{\{/);

      const { playbook: use } = reading.class!;
      const sources = use ? [{ use, values: reading.values }] : [];
      for (const step of stepsOn(['other'], sources, { playbooks: knowledge.playbooks, values: {} })) {
        const { command = '', placeholders } = buildStep(step, step.values ?? {});
        expect(placeholders).toEqual([]);
        expect(spawnSync('bash', ['-n'], { input: command }).status).toBe(0);
      }
    }
  });
});

test.each([
  [
    'a Go chain in a structured record',
    '"Reconciler error" err="failed to sync the mirror: cannot open the index: the index of shard 4 has no header" controller="mirror" name="east"',
    { operation: 'failed to sync the mirror', innermost: 'the index of shard 4 has no header' },
  ],
  [
    'the record of a BOSH job, whose error is among its data',
    '"mirror.sync.failed-to-open" source="mirror" data/error="the index of shard 4 has no header" data/session="1"',
    { innermost: 'the index of shard 4 has no header' },
  ],
  [
    'the older structured form',
    'controllers/Mirror "msg"="Failed to sync" "error"="shard "east" has no leader at present" "name"="east"',
    { innermost: 'shard "east" has no leader at present' },
  ],
  [
    'a gRPC status inside another',
    'failed to stage: rpc error: code = Internal desc = failed to call the array: rpc error: code = Unknown desc = lun 17 is mapped to another host group',
    { operation: 'failed to stage', innermost: 'lun 17 is mapped to another host group' },
  ],
  [
    'errors in brackets',
    'Error starting the client: [unable to log in: [error reading the tenant: [tenant "east" has been suspended by its provider]]]',
    { operation: 'Error starting the client', innermost: 'tenant "east" has been suspended by its provider' },
  ],
  [
    'a Java trace',
    [
      'Application run failed',
      'org.example.StartException: Error creating bean with name pool',
      '\tat org.example.Main.run(Main.java:12)',
      '\tSuppressed: java.io.IOException: stream closed',
      '\t\tat org.example.Main.close(Main.java:40)',
      'Caused by: org.postgresql.util.PSQLException: Connection to db.shop:5432 refused.',
      '\tat org.postgresql.Driver.connect(Driver.java:1)',
      'Caused by: java.net.ConnectException: Connection refused',
      '\t... 12 more',
    ].join('\n'),
    { operation: 'Application run failed', innermost: 'ConnectException: Connection refused', target: 'db.shop:5432' },
  ],
  [
    'a Python trace, whose first error is the innermost',
    [
      'Cannot load the plan',
      'Traceback (most recent call last):',
      '  File "plan.py", line 3, in load',
      '    open(path)',
      "PermissionError: [Errno 13] Permission denied: '/srv/plan.yaml'",
      '',
      'During handling of the above exception, another exception occurred:',
      '',
      'Traceback (most recent call last):',
      '  File "main.py", line 9, in <module>',
      'plan.LoadError: no plan',
    ].join('\n'),
    { operation: 'Cannot load the plan', target: '/srv/plan.yaml' },
  ],
  [
    'a trace with the name of its logger on each line',
    'app.db Lost the ledger\napp.db Traceback (most recent call last):\napp.db   File "db.py", line 3, in load\napp.db     raise exception\napp.db db.SealError: page 7 is sealed',
    { innermost: 'SealError: page 7 is sealed' },
  ],
  [
    'an error that names a path of another step',
    "running ['sh', '/tmp/a.sh'] ended with an unknown result: cannot set the locale: No such file or directory",
    { target: undefined },
  ],
  [
    'a call whose address someone has hidden',
    'cannot copy: Head http://10.0.4.9/v2/a: Get http://10.40.*.*/token: request canceled while waiting for connection',
    { target: undefined },
  ],
  [
    'a Node.js trace',
    "Error: connect EPERM 10.96.4.2:6379\n    at connect (node:net:1:1) {\n  errno: -1,\n  code: 'EPERM',\n  port: 6379\n}",
    { innermost: 'connect EPERM 10.96.4.2:6379', class: { id: 'connection-blocked' } },
  ],
  [
    'an answer that is printed as a Go map',
    'Bad response. Body: [detail=, message=unable to move disk-4: disk-4 is held by the host east, code=Server Error] from [http://a.b:80/]',
    { innermost: 'disk-4 is held by the host east' },
  ],
  [
    'a sentence that YAML has folded',
    'cannot start: the ledger of east has a seal that\n  nobody here has made',
    { innermost: 'the ledger of east has a seal that nobody here has made' },
  ],
  [
    'a trace that was cut before its error',
    'Traceback (most recent call last):\n  File "a.py", line 1, in load',
    { class: { strength: 'vague' } },
  ],
  [
    'a Ruby trace',
    "/app/lib/queue.rb:12:in `connect': the queue east takes no new readers (Queue::ClosedError)\n\tfrom /app/bin/run.rb:3:in `<main>'",
    { innermost: 'ClosedError: the queue east takes no new readers' },
  ],
  [
    'a JSON answer',
    'failed to create the token: 400 Bad Request: {"error":"access","error_description":"The realm east is closed for the night"}',
    {
      operation: 'failed to create the token',
      innermost: expect.stringContaining('The realm east is closed for the night'),
    },
  ],
  [
    'a list of errors as the whole answer',
    '{"errors":["The zone of a deployed product stays as it is"]}',
    { innermost: 'The zone of a deployed product stays as it is' },
  ],
  [
    'an NSX answer, whose related error tells most',
    'failed to create the segment: {"httpStatus":"BAD_REQUEST","error_code":500060,"error_message":"Found errors in the request.","related_errors":[{"error_code":500105,"error_message":"Subnet 10.4.0.0/24 overlaps with segment east."}]}',
    { innermost: 'Subnet 10.4.0.0/24 overlaps with segment east' },
  ],
  [
    'a vSphere fault',
    'failed to move the disk. fault: "(*types.LocalizedMethodFault)(0xc000a)({\n DynamicData: (types.DynamicData) {\n },\n Fault: (*types.InvalidPowerState)(0xc000b)({\n }),\n LocalizedMessage: (string) (len=30) "The VM wk-4 is suspended at present."\n})\n"',
    { innermost: 'InvalidPowerState: The VM wk-4 is suspended at present' },
  ],
  [
    "BOSH's nested list",
    "Deploying:\n  Creating instance 'bosh/0':\n    Rendering templates:\n      - Job uaa has no value for login.secret\n      - Job nats has no value for nats.user\n\nExit code 1",
    { operation: 'Deploying', innermost: 'Job uaa has no value for login.secret' },
  ],
  [
    'a command that a BOSH agent ran',
    "Task 7 | 09:16:00 | Error: Action Failed get_task: Task 9a1 result: Running command: 'tar -xzf a.tgz', stdout: '', stderr: 'gzip: stdin: the archive ends in its header\n': exit status 2",
    {
      operation: 'Action Failed get_task',
      innermost: expect.stringMatching(/gzip: stdin: the archive ends in its header$/),
    },
  ],
  [
    "a CPI's error",
    "CPI error 'Bosh::Clouds::CloudError' with message 'Cluster east has no host that is turned on' in 'create_vm' CPI method (CPI request ID: 'cpi-1')",
    { operation: 'the CPI method create_vm failed', innermost: 'Cluster east has no host that is turned on' },
  ],
])('unwraps %s', (_, text, expected) => {
  expect(read(text)).toMatchObject(expected);
});

test('an everyday word tells a class only in the innermost error', () => {
  expect(
    read('failed to remove the invalid entry: the ledger is closed until the next quarter day').class,
  ).toBeUndefined();
});

const WRAPPERS = [
  (inner: string) => `failed to sync the mirror: ${inner}`,
  (inner: string) => `unable to start: [${inner}]`,
  (inner: string) => `rpc error: code = Unavailable desc = ${inner}`,
  (inner: string) => `error reading the index, err: ${inner}`,
  (inner: string) => `org.example.StartException: Cannot start; nested exception is ${inner}`,
];

test('no wrapping changes the class or the target', () => {
  const inner = 'dial tcp 10.0.4.2:5432: connect: connection refused';
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 6 }), (wrappers) => {
      const reading = read(wrappers.reduce((text, wrap) => wrap(text), inner));
      expect(reading).toMatchObject({ class: { id: 'refused' }, target: '10.0.4.2:5432' });
      expect(reading.innermost).toContain(inner);
    }),
    { seed: 16, numRuns: 200 },
  );
});

test('any text is read, and what comes out is one short line with whole brackets', () => {
  const parts = [
    'failed to x',
    ': ',
    '[',
    ']',
    '(',
    ')',
    '{',
    '"',
    '\n',
    '  ',
    'err="',
    'Caused by: ',
    'a.b:80',
    '<html>',
    'word ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 25 }), (chosen) => {
      const { innermost } = read(chosen.join(''));
      expect(innermost).toMatch(/^[^\n]{0,170}$/);
      expect(innermost.split('[').length).toBe(innermost.split(']').length);
    }),
    { seed: 16, numRuns: 500 },
  );
});
