import {
  type AnalyzerContext,
  type Draft,
  type ErrorReading,
  type Hit,
  type Program,
  tellingOf,
  type Values,
} from '../model/index.ts';
import type { Rule } from './schema.ts';

/** Of a wrapper's many objects, its title names one of the first. */
const MAX_HIT_GROUPS = 3;

function readingOf({ wraps }: Rule, { message, values }: Hit, { errors }: AnalyzerContext): ErrorReading[] {
  if (typeof wraps === 'string') return values[wraps] ? [errors.read(values[wraps])] : [];
  const reading = errors.read(message);
  const { innermost } = reading;
  const own = innermost.toLowerCase().indexOf(message.matched?.toLowerCase().replace(/\W+$/, '') ?? '\0');
  if (own < 0 || reading.class?.strength === 'exact') return innermost === '' ? [] : [reading];
  // What still holds the rule's own words is the wrapper itself, with at most a few words after it.
  const rest = /: (.+)/.exec(innermost.slice(own))?.[1];
  return rest ? [{ ...errors.read(rest), message: reading.message }] : [];
}

/** A wrapper's draft leads with the error inside its message. What is usually the cause is said only when there is none. */
export function withInnerError(rule: Rule, draft: Draft, context: AnalyzerContext): Draft {
  if (!rule.wraps) return draft;
  const [lead, ...others] = draft.hitGroups ?? [];
  const hitGroups = lead ? [lead, ...others.filter(({ about }) => !about || about.name === lead.about?.name)] : [];
  const hits = new Map(
    hitGroups
      .slice(0, MAX_HIT_GROUPS)
      .flatMap(({ best, hits }) => [best, ...hits.slice(-3).reverse()])
      .map((hit) => [hit.message.text.replace(/\d+/g, ''), hit]),
  );
  const [reading] = [...hits.values()]
    .flatMap((hit) => readingOf(rule, hit, context))
    .sort((a, b) => tellingOf(b) - tellingOf(a));
  const tells = reading && tellingOf(reading) > 1 && !reading.class?.lacksReason;
  const told = rule.usually && !tells ? { ...draft, cause: `${draft.cause} ${rule.usually}` } : draft;
  return reading ? context.errors.leadWith(told, reading) : told;
}

/** A program that does not run has its error not in the rule's message, but in its own log. */
export function notRunningOf({ notRunning }: Rule, values: Values): Program[] {
  const host = values.instance ?? values.node ?? values['origin.node'];
  return (notRunning === undefined ? [] : (values[notRunning]?.split(/, */) ?? [])).map((name) => ({ name, host }));
}
