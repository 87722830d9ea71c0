import { LRUCache } from 'lru-cache';
import type { CollectionTime, Message, Signal } from '../model/index.ts';
import type { MessageRow } from '../store/resource-table.ts';
import { provenanceOf } from './matcher.ts';
import type { HeldMessage } from './resource-messages.ts';
import { type Match, SignalSet } from './signal-set.ts';
import type { Tally } from './tally.ts';
import { Subject } from './text-test.ts';

const REMEMBERED_CHARACTERS = 4 * 2 ** 20;

/** The messages that were stored with a resource. `firstTime` is the start of a repeated event. */
export function storedMessages(
  { id, messages, file, line, endLine }: MessageRow,
  collectedAt?: CollectionTime,
): { message: Message; firstTime: number | null }[] {
  return (JSON.parse(messages) as HeldMessage[]).map((held) => {
    const { kind, text, age, level, origin, objects, count, path, current } = held;
    const now = age === undefined ? null : (collectedAt?.(origin.cluster) ?? null);
    const placed = (ago: number | undefined): number | null => (now === null || ago === undefined ? null : now - ago);
    const [time, field] = [held.time ?? placed(age), { resource: id, path, current }];
    const message: Message = { kind, text, time, level, origin, objects, count, file, line, endLine, field };
    if (age !== undefined) message.age = age;
    return { message, firstTime: held.firstTime ?? placed(held.firstAge) };
  });
}

/** Gives a function that adds to `tally` the signals that one resource's messages match. */
export function storedMessageMatcher(
  signals: readonly Signal[],
  tally: Tally,
  collectedAt: CollectionTime,
): (row: MessageRow) => void {
  let set: SignalSet | undefined;
  // The replicas of a workload, and the events of each, say the same again and again.
  const known = new LRUCache<string, readonly Match[]>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, key) => key.length,
  });
  return (row) => {
    (set ??= new SignalSet(signals, 'resources')).startPart();
    for (const { message, firstTime } of storedMessages(row, collectedAt)) {
      const key = `${message.kind} ${provenanceOf(message)}\n${message.text}`;
      let matches = known.get(key);
      if (!matches) {
        const subject = new Subject(message.text);
        known.set(
          key,
          (matches = set.match({ kind: message.kind, subject, message, around: () => [subject] }).matches),
        );
      }
      for (const match of matches) tally.add(match, message, firstTime);
    }
  };
}
