// A BOSH job or a systemd unit that does not run has usually said why, at the end of its own log.

import type { Draft, LogSource, Message, Program } from '../../model/index.ts';
import type { StoredView } from '../view.ts';
import { passageOf } from './passage.ts';

/** A program may log so many lines while it stops, among so many of others in a journal. */
const AFTER = { own: 10, all: 300 };
/** BOSH names a process's output after it. */
const OUTPUT = /([\w-]+)\.std(?:err|out)\.log[^/]*$/;
const INDEXED = /\/\d+$/;

/** An instance is named by its id or by its index, and a log does not tell which index has which id. */
function mayBeOneHost(a: string, b: string): boolean {
  return a === b || (INDEXED.test(a) !== INDEXED.test(b) && a.split('/')[0] === b.split('/')[0]);
}

export function isLoggedBy({ file, origin }: Pick<LogSource, 'file' | 'origin'>, { name, host }: Program): boolean {
  const own = origin.instance ?? origin.node;
  const isNamed = [origin.job, origin.unit, OUTPUT.exec(file)?.[1]].includes(name);
  return isNamed && !origin.pod && (!own || !host || mayBeOneHost(own, host));
}

/** A log with no one writer may hold a program's lines among others. */
export function mayBeJournalOf({ origin: { pod, unit, job, node } }: LogSource, { host }: Program): boolean {
  return !(pod ?? unit ?? job) && (!node || !host || node === host);
}

/** Whether its writer stopped with this message, or logged little more. */
export function isLastWords(view: StoredView, message: Message): boolean {
  const log = view.log(message.log);
  if (!log) return false;
  if (message.level === 'fatal') return true;
  const { endLine } = passageOf(view, message).at(-1) ?? message;
  const later = [...view.messagesIn(log, endLine + 1, endLine + AFTER.all)];
  return later.filter(({ origin }) => origin.unit === message.origin.unit).length <= AFTER.own;
}

/** Whether a finding's message is the last words of one of these programs. */
export function stopsAny(view: StoredView, { hitGroups = [] }: Draft, programs: readonly Program[]): boolean {
  return hitGroups.some(({ hits }) =>
    hits.some(({ message }) => programs.some((it) => isLoggedBy(message, it)) && isLastWords(view, message)),
  );
}
