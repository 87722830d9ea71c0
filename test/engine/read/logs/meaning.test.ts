import { describe, expect, it } from 'vitest';
import { labelOf, type Level } from '../../../../engine/model/index.ts';
import { objectsNamedIn } from '../../../../engine/read/logs/objects.ts';
import { patternOf } from '../../../../engine/read/logs/pattern.ts';
import { problemLevelOf } from '../../../../engine/read/logs/problem-level.ts';

describe('objectsNamedIn', () => {
  it.each([
    ['"Failed" Cluster="a/shop" controllerKind="Widget" namespace="a" name="w-1"', ['Widget a/w-1', 'Cluster a/shop']],
    ['"Bound" node="n-1" pod="a/web" PVC="a/data"', ['Pod a/web', 'PersistentVolumeClaim a/data', 'Node n-1']],
    ['"Event occurred" object="a/web" kind="Deployment"', ['Deployment a/web']],
    ['"msg"="Waiting" "machine"="m-1" "namespace"="a"', ['Machine a/m-1']],
    ['"Failed" controllerKind="Node" Node="n-1" namespace="" name="n-1"', ['Node n-1']],
    ['Error syncing pod "web-0_shop(0a1b2c3d-0000-4000-8000-0123456789ab)"', ['Pod shop/web-0']],
    ['Event(v1.ObjectReference{Kind:"Job", Namespace:"a", Name:"load", UID:""})', ['Job a/load']],
    ['"Scraped" job="api" namespace="a" cluster=""', []],
    ['"No namespace" pod="web" node=3 Image="library/nginx"', []],
    ['"Odd" pod="a/$(reboot)" node="-rf" Machine="a/b/c" pv=<nil>', []],
  ])('%s', (text, labels) => {
    expect(objectsNamedIn(text).map(labelOf)).toEqual(labels);
  });
});

describe('problemLevelOf', () => {
  const judge = (text: string, level: Level | null) =>
    problemLevelOf({ line: 1, endLine: 1, text, level, stamp: null, origin: null });

  it('goes by the level, then by the wording', () => {
    const levels = ['fatal', 'error', 'warning', 'info', 'debug', null] as const;
    expect(levels.map((level) => judge('all is well', level))).toEqual(['error', 'error', 'warning', null, null, null]);
    expect(levels.map((level) => judge('mount failed', level))).toEqual([
      'error',
      'error',
      'warning',
      'warning',
      null,
      'error',
    ]);
  });

  it.each([
    '"Done" err="timeout"',
    'dial: connection refused',
    'KeyError: 3',
    '0 passed, 10 failed',
    'error=null but it failed',
  ])('finds a problem in %s', (text) => expect(judge(text, 'info')).toBe('warning'));

  it.each([
    '"Done" error=null',
    '"Done" err=""',
    '"Done" err="<nil>"',
    '12 passed, 0 failed',
    'failed: 0',
    'finished with no error',
    'failureThreshold=3',
    'FLAG: --on-disk="failed"',
    'serving /var/log/error.log',
    'restart: on-failure',
    '+ echo failed',
    '  "severity": "error",',
    '<testcase name="mount fails">',
  ])('finds none in %s', (text) => expect(judge(text, null)).toBeNull());
});

describe('patternOf', () => {
  it.each([
    ['dial tcp 10.0.0.1:443: refused after 1.5s', 'dial tcp <*>: refused after <*>'],
    ['secret "tls" of shop/web-hmbxq is gone\nsecond line', 'secret "<*>" of <*> is gone'],
    ["x509: can't verify since Mon Mar  4 05:06:07 2024", "x509: can't verify since <*>"],
    [
      '"Reconciler error" name="web" id=4 err="get "db": 3 tries" node="n"',
      '"Reconciler error" err="get "<*>": <*> tries"',
    ],
    ['Failed to list *v1beta1.Ingress at v1.2.3', 'Failed to list *v1beta1.Ingress at <*>'],
    ['"Slow" pod="a/b" took="long"', '"Slow"'],
    ['setup\tno manager\tname="a" error="no route"', 'setup no manager err="no route"'],
    ['"msg"="Parse failed" "error"="empty id" "machine"="a"', '"Parse failed" err="empty id"'],
  ])('%s', (text, pattern) => expect(patternOf(text)).toBe(pattern));
});
