import { type ParsedLine, peek } from './parsed-line.ts';

/** An indent, a closing bracket, or the lines of a Kubernetes trace or health report. */
const ALWAYS = /[ \t]|[}\])]{1,4},?$|Trace\[\d{1,20}\]: |\[[+-]\][a-z]|(?:healthz|readyz|livez) check failed$/y;

/** The unindented lines of Go, Java and Python backtraces. */
const BACKTRACE =
  /goroutine \d{1,12} \[|created by \S|Caused by: |Traceback \(most recent|[\w.@/*()[\]-]{1,300}\((?:0x|\{|\.\.\.\)|\)$)|[\w.-]{1,60}\/[\w.@/*()[\]-]{1,300}\.[\w.*()[\]]{1,100}$|(?:[\w$]{1,60}\.){0,12}\w{0,60}(?:Error|Exception)(?::|$)/y;

/** The form of a Ruby frame as the logger prints it: flush left. */
const RUBY_FRAME = /\S{1,400}\.rb:\d{1,7}:in [`'][^`']{1,200}'$/y;

/** A longer line stands alone, so that a record is never many such. */
const MAX_CONTINUATION = 256 * 1024;

const LOGGER = /\S*/y;

type Continuation = 'always' | 'backtrace' | null;

/** Whether a line, taken alone, could go on from the one before it. */
export function continuationOf(line: ParsedLine): Continuation {
  if (line.headed || line.at >= line.text.length || line.text.length > MAX_CONTINUATION) return null;
  if (line.body === 'traceback') return 'always';
  if (peek(line, ALWAYS) !== null || (line.body === 'syslog' && line.text.startsWith('#011', line.at))) return 'always';
  return peek(line, BACKTRACE) !== null || (line.text.endsWith("'") && peek(line, RUBY_FRAME) !== null)
    ? 'backtrace'
    : null;
}

/** Untimed text has no records: each of its lines stands alone. */
export function mayBeContinued(head: ParsedLine): boolean {
  return head.stamp !== null || head.body === 'task';
}

export function continues(head: ParsedLine, line: ParsedLine): boolean {
  // Where every line has a prefix, the prefix says nothing of where a record starts.
  if (line.stream !== null && (!head.headed || line.stream !== head.stream)) return false;
  if (line.body === 'traceback') {
    return (
      !line.headed && head.headed && head.body === 'traceback' && peek(head, LOGGER)?.[0] === peek(line, LOGGER)?.[0]
    );
  }
  const continuation = continuationOf(line);
  // A backtrace after a routine line is a crash that has nothing to do with it.
  return continuation === 'always' || (continuation === 'backtrace' && head.level !== 'info' && head.level !== 'debug');
}
