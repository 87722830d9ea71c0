import { OWN_TEXT } from '../../model/index.ts';
import { headerOf, stampOf } from '../../read/logs/records.ts';
import { boundaryOf } from '../../read/structure/boundary.ts';
import { type Converter, fileOf } from '../sent.ts';
import { ExportedLogs } from './logs.ts';
import { addFields, labelsIn, type Row, rowOf, type Source } from './row.ts';

/** Reads a file's lines in order. It gives no row for a line that only tells of others, and null for any other text. */
type LineReader = (line: string) => Row[] | null;

const SAMPLE_LINES = 30;
const NAME = '[a-z0-9][a-z0-9.-]{0,252}';
const ANNOUNCED = new RegExp(`^[+-] (?:(${NAME}) )?(${NAME}) (?:›|â€º|ΓÇ║) (${NAME})\\s*$`);
const WORDS = new RegExp(`^(${NAME}) (${NAME})(?: (${NAME}))?(?= |$)`);
const GENERATED = /[a-z]-(?:[a-z0-9]{8,10}-[a-z0-9]{5}|(?=[a-z]*\d)[a-z0-9]{5}|[b-df-hj-np-tv-xz]{5})$/;
const STATEFUL_OR_STATIC = /[a-z]-\d{1,3}$|^(?:etcd|kube-(?:apiserver|scheduler|controller-manager|vip))-./;
const CONTAINER = /^[a-z][a-z0-9-]{0,62}$/;
const SHORT_TIME = /^(\d\d)-(\d\d) (\d\d:\d\d:\d\d) /;
const KUBECTL_PREFIX = new RegExp(`^\\[pod/(${NAME})/(${NAME})\\] ?`);
const LOGCLI = /^(\d{4}-\S{15,35}) (\{(?:[\w.]+="(?:[^"\\]|\\.)*"(?:, ?)?)*\})(?: +|$)/;
const LOGCLI_REMARK = /^(?:\d{4}\/\S+ \S+ )?(?:Common labels: (\{.*\})|https?:\/\/\S+\/loki\/api\/\S+)$/;
const GRAFANA = /^(?:\d{13}\t(\S{20,35})|(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3}))\t/;
const GRAFANA_REMARK =
  /^(?:Common labels: (\{.*\})|(?:Line limit|Total bytes processed|Deduplication count|\d+ lines? (?:shown|displayed))\b.*|)$/;

const isMostly = (lines: string[], fits: (line: string) => unknown): boolean =>
  lines.filter(fits).length * 2 > lines.length;

/** stern's short time has no year, and so is put as syslog has it. */
function withLongerTime(message: string, container: string): string {
  const [short, month, day, clock] = SHORT_TIME.exec(message) ?? [];
  if (!short) return message;
  const rest = message.slice(short.length);
  if (/^\s/.test(rest) || stampOf(rest)) return rest;
  return `${new Date(Date.UTC(2000, Number(month) - 1)).toUTCString().slice(8, 11)} ${day} ${clock} ${container}: ${rest}`;
}

/** stern, and `kubectl logs --prefix`. */
function podLines(): LineReader {
  const known = new Set<string>();
  let typedNamespace: string | undefined;
  const isPod = (pod = '', container = ''): boolean =>
    known.has(`${pod} ${container}`) ||
    (CONTAINER.test(container) && (GENERATED.test(pod) || STATEFUL_OR_STATIC.test(pod)));
  const row = (line: string, start: number, source: Source): Row[] => {
    known.add(`${source.pod} ${source.container}`);
    const message = withLongerTime(line.slice(start), source.container ?? '');
    return [{ message, times: [], source: { namespace: typedNamespace, ...source } }];
  };
  return (line) => {
    const prefix = KUBECTL_PREFIX.exec(line);
    if (prefix) return row(line, prefix[0].length, { pod: prefix[1], container: prefix[2] });
    const announced = ANNOUNCED.exec(line);
    if (announced) {
      known.add(`${announced[2]} ${announced[3]}`);
      return [];
    }
    const [, first = '', second = '', third] = WORDS.exec(line) ?? [];
    const start = first.length + second.length + 2;
    if (third && isPod(second, third) && !known.has(`${first} ${second}`) && !GENERATED.test(first))
      return row(line, start + third.length + 1, { namespace: first, pod: second, container: third });
    if (isPod(first, second)) return row(line, start, { pod: first, container: second });
    // Among such lines, a pod with a plain name shows by the time that follows it.
    const afterThird = start + (third?.length ?? 0) + 1;
    if (known.size > 0 && CONTAINER.test(second) && stampOf(line.slice(start)))
      return row(line, start, { pod: first, container: second });
    if (known.size > 0 && third && stampOf(line.slice(afterThird)))
      return row(line, afterThird, { namespace: first, pod: second, container: third });
    const boundary = boundaryOf(line);
    const command = boundary?.type === 'command' ? boundary.command : null;
    const namespaces = [...(command ?? '').matchAll(/ (?:-n ?|--namespace[ =])["']?([a-z0-9-]{1,63})["']?(?= |$)/g)];
    if (command) typedNamespace = namespaces.length === 1 ? namespaces[0]?.[1] : undefined;
    return null;
  };
}

/** logcli and Grafana leave the labels that all lines share out of each, and tell them once. */
function lokiLines(start: RegExp, remark: RegExp): LineReader {
  let common = {};
  let last: Row | undefined;
  return (line) => {
    const found = start.exec(line);
    if (found) {
      const [prefix, time, second = ''] = found;
      const labels = { ...common, ...labelsIn(second) };
      last = rowOf(addFields(new Map(), { _raw: line.slice(prefix.length), _time: time ?? second, labels }));
      return last ? [last] : [];
    }
    const told = remark.exec(line);
    if (told?.[1]) common = labelsIn(told[1]);
    if (told) return [];
    if (boundaryOf(line)) last = undefined;
    if (!last) return null;
    // The further lines of a message have no prefix.
    last.message += `\n${line}`;
    return [];
  };
}

function readerOf(head: string[], text: string): (() => LineReader) | undefined {
  const sample = head
    .slice(0, 4 * SAMPLE_LINES)
    .filter((line) => /^\S/.test(line))
    .slice(0, SAMPLE_LINES);
  // A program may write a time and a tab too, but not Grafana's lines above them.
  const first = head.findIndex((line, at) => at > SAMPLE_LINES || GRAFANA.test(line));
  const isGrafana =
    /^\d{13}\t/.test(head[first] ?? '') ||
    (head[first - 1] === '' &&
      head[first - 2] === '' &&
      head.slice(0, first).every((it) => /^$|^[\w ]+: ["{\d]/.test(it)));
  if (isGrafana && GRAFANA.test(head[first] ?? '')) return () => lokiLines(GRAFANA, GRAFANA_REMARK);
  if (
    isMostly(sample, (line) => LOGCLI.test(line) || LOGCLI_REMARK.test(line) || boundaryOf(line)) &&
    sample.some((line) => LOGCLI.test(line))
  )
    return () => lokiLines(LOGCLI, LOGCLI_REMARK);

  if (text.includes('[pod/')) {
    // The log of one container reads well as it is.
    if (
      head.some((line) => KUBECTL_PREFIX.test(line)) &&
      (head.length > 200 || new Set(head.flatMap((line) => KUBECTL_PREFIX.exec(line)?.[0] ?? [])).size > 1)
    )
      return podLines;
  }
  if (/›|â€º|ΓÇ║/.test(text) && head.some((line) => ANNOUNCED.test(line))) return podLines;
  if (text.includes('stern ') && head.some((line) => /\bstern /.test(line) && boundaryOf(line))) return podLines;
  // With nothing that names stern, only its messages tell these lines from a list of pods.
  const read = podLines();
  const messages = sample
    .filter((line) => WORDS.test(line))
    .flatMap((line) => read(line) ?? [])
    .map(({ message }) => message);
  const isLogged = (message: string): boolean => Object.values(headerOf(message)).some(Boolean);
  const isProse = (message: string): boolean => /^\S+ \S+ \S+/.test(message);
  const isStern =
    messages.length * 2 > sample.length
      ? messages.some(isLogged) || isMostly(messages, isProse)
      : messages.length > 0 && isMostly(messages, (it) => stampOf(it));
  return isStern ? podLines : undefined;
}

/** Text in which a tool has put the source before each line. */
export function prefixedLogs(head: string[], text: string): Converter | undefined {
  const newReader = readerOf(head, text);
  if (!newReader) return undefined;
  return async (sent) => {
    const logs = new ExportedLogs(sent);
    const other = sent.newSpool();
    const read = newReader();
    let hasOther = false;
    async function* otherLines(): AsyncGenerator<Buffer> {
      const rows: Row[] = [];
      for await (const lines of sent.lines()) {
        const kept = lines.filter((line) => {
          const found = read(line);
          if (found) rows.push(...found);
          return !found;
        });
        // The last may go on in the next lines.
        await logs.add(rows.splice(0, rows.length - 1));
        hasOther ||= kept.some((line) => line.trim() !== '');
        yield Buffer.from(kept.map((line) => `${line}\n`).join(''));
      }
      await logs.add(rows);
    }
    await other.fill(sent.path, otherLines());
    const members = logs.members();
    if (members.length === 0) return null;
    return { members: hasOther ? [fileOf(OWN_TEXT, other.read(0, other.end)), ...members] : members };
  };
}
