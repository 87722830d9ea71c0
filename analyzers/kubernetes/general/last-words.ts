import { NO_LOG, type BundleView, type LogSource, type Message, type ObjectRef } from '../../../engine/model/index.ts';

const TAIL_LINES = 300;
/** An error further from the end than this is not why the program stopped. */
const TAIL_RECORDS = 30;
const FATAL = /^(?:panic:|fatal\b|Exception in thread|\S*(?:Error|Exception): )|\b(?:FATAL|emerg)\b/i;
const FAILURE =
  /\b(?:error|failed|cannot|can't|unable|denied|refused|invalid|no such|not found|exception|timed out)\b/i;
/** Of Java, Python, .NET or Node.js. */
const TRACE_FRAME = /^\s+(?:at \S|File ")/m;
const FRAME = /^\s*(?:at \S|File "|\.\.\. \d+ |goroutine \d|\S+\.go:\d+ |Traceback \()/;
/** Says that the program stops, or points to the real error. */
const FAREWELL =
  /\b(?:exiting|shutting down|aborting|(?:see|check) (?:the )?(?:\w+ )?logs?|exit(?:ed with)? (?:status|code)|run failed)\b/i;

export interface LastWords {
  /** Of a trace, the record that starts it. The error reader finds its innermost error. */
  message: Message;
  /** It reads as a failure, and is not merely the last thing said. */
  isFailure: boolean;
}

/** A record of several lines, as one message for each. */
function linesOf(record: Message): Message[] {
  const lines = record.text.split('\n');
  const isAligned = lines.length === record.endLine - record.line + 1;
  return lines.map((text, index) => {
    const line = isAligned ? record.line + index : record.line;
    return { ...record, text, line, endLine: line, level: index === 0 ? record.level : null };
  });
}

function failureIn(records: Message[]): Message | undefined {
  const tail = records.slice(-TAIL_RECORDS);
  const said = tail.flatMap(linesOf).filter(({ text }) => !FRAME.test(text));
  const frame = tail.findLast(({ text }) => TRACE_FRAME.test(text));
  const trace = frame && records.findLast(({ text, line }) => line <= frame.line && /^\S/.test(text));
  const tests: ((message: Message) => boolean)[] = [
    ({ text, level }) => level === 'fatal' || FATAL.test(text),
    ({ level }) => level === 'error',
    ({ text }) => FAILURE.test(text),
  ];
  const lastOf = (messages: Message[]): Message | undefined =>
    tests.map((test) => messages.findLast(test)).find(Boolean);
  const last = lastOf(said);
  // A farewell with nothing after a colon gives no reason of its own.
  const hasReason = ({ text }: Message): boolean =>
    !FAREWELL.test(text) || /: \S.{10}/.test(text.slice(text.search(FAREWELL)));
  return (
    // A Go panic is followed by a long trace, so it is looked for further back.
    records.flatMap(linesOf).findLast(({ text }) => /^(?:panic|fatal error): /.test(text)) ??
    trace ??
    (last && !hasReason(last) ? lastOf(said.slice(-10).filter(hasReason)) : undefined) ??
    last
  );
}

function lastWordsIn(bundle: BundleView, log: LogSource): LastWords | undefined {
  const records = [...bundle.messages(log, log.endLine - TAIL_LINES)].filter(
    ({ text }) => text.trim() !== '' && !NO_LOG.test(text),
  );
  const failure = failureIn(records);
  const message = failure ?? records.at(-1);
  return message && { message, isFailure: failure !== undefined };
}

/** A pod's logs, newest first. */
export function logsOfContainer(bundle: BundleView, pod: ObjectRef, container: string | undefined): LogSource[] {
  return bundle
    .snapshotOf(pod.cluster)
    .logsOf(pod)
    .filter(({ origin }) => !container || (origin.container ?? container) === container)
    .sort((a, b) => (b.lastTime ?? 0) - (a.lastTime ?? 0))
    .slice(0, 4);
}

/** What a container said before it stopped. */
export function lastWordsOf(bundle: BundleView, pod: ObjectRef, container: string | undefined): LastWords | undefined {
  const said = logsOfContainer(bundle, pod, container).flatMap((log) => lastWordsIn(bundle, log) ?? []);
  return said.find(({ isFailure }) => isFailure) ?? said[0];
}
