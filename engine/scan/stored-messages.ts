import type { MessageRow } from '../library/bundle/resource-table.ts';
import type { Message } from '../model/index.ts';
import type { HeldMessage } from './resource-messages.ts';
import type { SignalSet } from './signal-set.ts';
import type { Tally } from './tally.ts';
import { Subject } from './text-test.ts';

/** The messages that were stored with a resource. `firstTime` is the start of a repeated event. */
export function storedMessages({
  id,
  messages,
  ...place
}: MessageRow): { message: Message; firstTime: number | null }[] {
  return (JSON.parse(messages) as HeldMessage[]).map(({ path, current, firstTime, ...held }) => ({
    message: { ...held, ...place, field: { resource: id, path, current } },
    firstTime,
  }));
}

/** Adds to `tally` the signals that one resource's messages match. */
export function matchStoredMessages(row: MessageRow, set: SignalSet, tally: Tally): void {
  for (const { message, firstTime } of storedMessages(row)) {
    const subject = new Subject(message.text);
    const { matches } = set.match({ kind: message.kind, subject, message, around: () => [subject] });
    for (const match of matches) tally.add(match, message, firstTime);
  }
}
