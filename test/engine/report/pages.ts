import fc from 'fast-check';
import { brokenObject, cite, clusterState, finding, step } from './analysis.ts';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Words of any length, in narrow, wide and double-width letters. */
const words = (most) =>
  fc
    .tuple(
      fc.constantFrom('the node ', 'WMW-mwm@ ', '節點', 'k8s-worker-7f9c/', 'Disk Is Full. '),
      fc.integer({ min: 1, max: most }),
    )
    .map(([word, count]) => word.repeat(count).trim());

const steps = fc
  .array(
    fc.record({
      text: words(25),
      command: fc.option(fc.array(words(14), { minLength: 1, maxLength: 4 }), { nil: undefined }),
      risk: fc.constantFrom('read-only', 'changes', 'destructive'),
      route: fc.option(fc.integer({ min: 0, max: 6 }), { nil: undefined, freq: 2 }),
      expect: fc.option(words(10), { nil: undefined }),
    }),
    { maxLength: 9 },
  )
  .map((all) =>
    all.map(({ text, command, risk, route, expect }, index) =>
      step({
        text: `Begin${index} ${text} End${index}`,
        command: command && `run${index} ${command.join(' \\\n')} ran${index}`,
        risk,
        route: route === undefined ? undefined : `Way ${route}`,
        expect: expect && `Want${index} ${expect}`,
      }),
    ),
  );

/** Reports that strain the first page, each as the change to an analysis and the casework that goes with it. */
export const strainingReports = fc
  .record({
    steps,
    text: fc.oneof(words(4), words(300)),
    cause: words(120),
    others: fc.integer({ min: 0, max: 7 }),
    state: fc.constantFrom('active', 'active', 'active', 'latent', 'resolved'),
    confidence: fc.constantFrom('confirmed', 'possible'),
    isBurdened: fc.boolean(),
  })
  .map(({ steps: own, text, cause, others, state, confidence, isBurdened }) => ({
    steps: own,
    change: {
      bundle: { name: text, complete: !isBurdened },
      stateAtCollection: [clusterState(many(others, (n) => brokenObject(`Pod ${n} ${text}`, { finding: 'head' })))],
      findings: [
        finding('head', {
          title: text,
          cause,
          state,
          confidence,
          severity: 'critical',
          steps: own,
          evidence: many(5, (n) => cite(text, `${n}/${text}`)),
          ...(isBurdened && { pack: text, platform: null, impact: text }),
        }),
        ...many(others, (n) => finding(`other${n}`, { title: text, state })),
      ],
    },
    casework: isBurdened && {
      case: { id: '48211', customer: text, notes: '', resolution: text },
      leftOut: [{ id: 'gone', type: 'finding', dismissed: true }],
      focus: { findings: [], unexplained: ['x'] },
      lapsedDecisions: [{ kind: 'headline', title: text }],
    },
  }));
