import type { AnalyzerContext, Check, Draft } from '../model/index.ts';
import type { KnownRule } from './knowledge.ts';
import { withLookedUp } from './look-up.ts';

/** A YAML rule that also finds its failure where no message tells of it. */
export function withCheck(rule: KnownRule | undefined, check: Check): KnownRule {
  const definition = rule?.definition;
  if (!rule || !definition)
    throw new Error(
      `A .check.ts file has the id ${check.id}, but no YAML rule has. Correct the id, or make it a .analyzer.ts file.`,
    );
  const analyze = rule.analyze.bind(rule);
  // A rule may have several checks. Its examples are read only when they are asked for.
  const earlier = Object.create(null, Object.getOwnPropertyDescriptors(rule)) as KnownRule;
  const prose = (): Pick<Draft, 'title' | 'subject' | 'cause' | 'steps'> => {
    const { title, subject, cause, steps } = definition;
    return { title, subject, cause, steps };
  };
  return Object.defineProperties(rule, {
    analyze: {
      value: (context: AnalyzerContext): Draft[] => [
        ...check
          .analyze(context)
          .map((draft) => ({
            ...prose(),
            knowsCause: true,
            ...draft,
            replaces: [check.id, ...(draft.replaces ?? [])],
          }))
          .map((draft) => withLookedUp(definition, draft, context.bundle)),
        ...analyze(context).map((draft) => ({
          ...draft,
          values: { ...draft.values, ...check.valuesFor?.(draft, context.bundle) },
        })),
      ],
    },
    examples: {
      get: () => ({
        matches: [...earlier.examples.matches, ...check.examples.matches],
        ignores: [...earlier.examples.ignores, ...check.examples.ignores],
      }),
    },
  });
}
