import { groupNames } from '../match/re2.ts';
import { compareMessages } from '../match/tally.ts';
import type { Hit, HitGroup, LogSpan } from '../model/index.ts';
import type { Rule } from './schema.ts';

function comesAfter({ message: a }: Hit, { message: b }: Hit): boolean {
  if (a.time !== null && b.time !== null) return compareMessages(a, b) > 0;
  return a.file === b.file && compareMessages({ ...a, time: null }, { ...b, time: null }) > 0;
}

const follows = (later: LogSpan | undefined, { lastLine, lastTime }: LogSpan): boolean =>
  later !== undefined && ((later.lastTime ?? NaN) - (lastTime ?? NaN) || later.lastLine - lastLine) > 0;

const lastOf = ({ hits, best }: HitGroup): Hit => hits.at(-1) ?? best;

/** A success that names the failure's key or object ends it wherever it was reported. */
function endOfAll(rule: Rule, failure: HitGroup, successes: HitGroup[]): Hit | undefined {
  const { about, best } = failure;
  // A cluster has one such failure, so it ends for every log that reported it.
  const isOfWholeCluster = (it: HitGroup): boolean =>
    rule.reach === 'cluster' &&
    !rule.key?.length &&
    !about &&
    it.best.message.origin.cluster === best.message.origin.cluster;
  const namesTheSame = (it: HitGroup): boolean =>
    isOfWholeCluster(it) ||
    Boolean(about && it.about) ||
    (rule.key ?? []).some((name) => it.best.values[name] && best.values[name]);
  return successes
    .filter(namesTheSame)
    .map(lastOf)
    .find((it) => comesAfter(it, lastOf(failure)));
}

/**
 * Applies a rule's `clearedBy`. Any other success speaks only for the log or the list of events that it is in, so `left` has
 * the logs and events that none has ended. `end` is the success after which nothing is left.
 */
export function afterSuccesses(rule: Rule, failure: HitGroup, successes: HitGroup[]): { left: HitGroup; end?: Hit } {
  if (successes.length === 0) return { left: failure };
  const captured = (rule.clearedBy ?? []).flatMap(({ pattern, capture }) =>
    [pattern ?? [], capture ?? []].flat(2).flatMap(groupNames),
  );
  // That one address answers again says nothing of another.
  const endOf = (hit: Hit, among: Hit[]): Hit | undefined =>
    among.findLast(({ values }) =>
      captured.every((name) => !values[name] || !hit.values[name] || values[name] === hit.values[name]),
    );
  const after = (hit: Hit, isNear: (success: Hit) => boolean): Hit[] =>
    successes.flatMap(({ hits }) => hits.filter((it) => isNear(it) && comesAfter(it, hit)));

  const endOfLog = ([log, span]: [number, LogSpan]): Hit | undefined => {
    const isInLog = ({ message }: Hit): boolean => message.log === log;
    const isPassedOver = (hit: Hit): boolean => after(hit, isInLog).length > 0 && !endOf(hit, after(hit, isInLog));
    const success = successes.find((it) => follows(it.spans.get(log), span));
    return success && !failure.hits.filter(isInLog).some(isPassedOver) ? lastOf(success) : undefined;
  };
  const spans = new Map([...failure.spans].filter((it) => !endOfLog(it)));

  const events = failure.hits.filter(({ message }) => message.log === undefined);
  const isInList = ({ message }: Hit): boolean => events.some((it) => it.message.file === message.file);
  const ends = new Map(events.map((it) => [it, endOf(it, after(it, isInList))]));
  const open = events.filter((it) => !ends.get(it));

  const [first] = failure.spans;
  const logged = first && endOfLog(first);
  const isOver = spans.size === 0 && open.every((it) => logged && !comesAfter(it, logged));
  return {
    left: { ...failure, spans, hits: failure.hits.filter((it) => !ends.get(it)) },
    end: (isOver ? (logged ?? ends.get(lastOf(failure))) : undefined) ?? endOfAll(rule, failure, successes),
  };
}
