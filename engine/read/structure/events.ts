import { hash } from 'node:crypto';
import type { ReadResource } from '../reader.ts';
import { countIn, given, ResourceBuilder } from './resource-builder.ts';

/** An event as a table prints it. */
export interface EventRow {
  type: string;
  reason: string;
  message: string;
  /** Such as `2m (x28 over 9m)`. */
  age: string;
  /** Only wide and old tables have a column for it. */
  firstAge?: string;
  count?: string;
  source?: string;
  object: { kind?: string; name?: string; namespace?: string };
  line: number;
  endLine: number;
}

export const AGE = String.raw`(?:(?:\d+[smhdy]){1,3}|<(?:unknown|invalid)>)`;
export const REPEATED_AGE = String.raw`${AGE}(?: \(x\d+ over ${AGE}\))?`;

const hashOf = (copy: number, content: string): string => hash('sha256', `${copy}${content}`).slice(0, 16);

/**
 * The rows of one table. Each is named after its content, so that a table that was saved twice counts once.
 * They have no `columns`, which would say the message a second time. `seen` counts the table's equal rows.
 */
export function toEvents(rows: readonly EventRow[], seen = new Map<string, number>()): ReadResource[] {
  return rows.map(({ type, reason, message, age, firstAge, count, source, object, line, endLine }) => {
    const builder = new ResourceBuilder(line);
    for (const [key, value] of Object.entries(object)) builder.set(['involvedObject', key], given(value));
    const [component, host] = given(source)?.split(', ') ?? [];
    builder.set('source.component', given(component));
    builder.set('source.host', host);
    Object.assign(builder.body, {
      type,
      reason,
      message,
      age,
      count: countIn(count ?? /\(x(\d+)/.exec(age)?.[1]) ?? 1,
    });
    const content = JSON.stringify(builder.body);
    builder.set('firstAge', given(firstAge));
    const first = hashOf(1, content);
    const copy = (seen.get(first) ?? 0) + 1;
    seen.set(first, copy);
    const suffix = copy === 1 ? first : hashOf(copy, content);
    return builder.finish(
      { kind: 'Event', group: '' },
      `${object.name || 'event'}.${suffix}`,
      object.namespace,
      endLine,
    );
  });
}
