import { NEAR_LINES } from '../match/matcher.ts';
import type { MessageMatcher } from '../model/index.ts';

/** A matcher cut off after one of its conditions. The first stage that no message passes is why it missed. */
export interface Stage {
  condition: string;
  matcher: MessageMatcher;
}

const quoted = (literals: string[], joiner: string): string => literals.map((it) => `“${it}”`).join(` ${joiner} `);

function nearOf({ all, any, unless, pattern, before, after }: NonNullable<MessageMatcher['near']>): string {
  const parts = [
    all && `contain ${quoted(all, 'and')}`,
    any && `contain ${quoted(any, 'or')}`,
    unless && `do not contain ${quoted(unless, 'and')}`,
    pattern && `match ${pattern}`,
  ].filter(Boolean);
  return `The ${before ?? NEAR_LINES} lines before and ${after ?? NEAR_LINES} after it ${parts.join(', and ') || 'are read'}`;
}

export function stagesOf({ all = [], any, unless, pattern, in: kinds, from, near }: MessageMatcher): Stage[] {
  const stages: Stage[] = [];
  const add = (condition: string, more: MessageMatcher): void =>
    void stages.push({ condition, matcher: { ...stages.at(-1)?.matcher, ...more } });
  const holds = (): string => (stages.length === 0 ? 'A message contains' : 'It also contains');
  const addAny = (some: string[]): void => add(`${holds()} ${quoted(some, 'or')}`, { any: some });
  // The longest goes first, so that the first stage selects few lines.
  const literals = all.toSorted((a, b) => b.length - a.length);
  const isAnyFirst = any?.every(({ length }) => length > (literals[0]?.length ?? 0));
  if (any && isAnyFirst) addAny(any);
  literals.forEach((literal, index) => add(`${holds()} “${literal}”`, { all: literals.slice(0, index + 1) }));
  if (any && !isAnyFirst) addAny(any);
  if (unless) add(`It contains none of ${quoted(unless, 'and')}`, { unless });
  if (pattern !== undefined) add(`It matches ${pattern}`, { pattern });
  if (kinds) add(`It is in a ${kinds.join(' or ')}`.replace(' a e', ' an e'), { in: kinds });
  if (from !== undefined) add(`Its file, program or kind of object matches ${from}`, { from });
  if (near) add(nearOf(near), { near });
  return stages;
}
