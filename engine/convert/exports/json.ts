import { JSONParser } from '@streamparser/json';
import { isObject, type Json, type JsonObject } from '../../model/index.ts';
import { stampOf } from '../../read/logs/records.ts';
import { decoderFor, encodingOf } from '../../read/text/encoding.ts';
import { HEAD_BYTES } from '../../unpack/binary.ts';
import type { Converter, Sent } from '../sent.ts';
import { ExportedLogs } from './logs.ts';
import { addFields, objectIn, plainRow, type Row, rowOf } from './row.ts';

/** Where the records of one answer lie: in Elasticsearch, Splunk, Aria Operations for Logs, and Loki. */
const LISTS = ['hits.hits', 'rawResponse.hits.hits', 'results', 'rows', 'events', 'messages'].map((it) => `$.${it}.*`);
const STREAMS = ['data.result', 'streams'].flatMap((it) => [`$.${it}.*.stream`, `$.${it}.*.values.*`]);
const ANSWER = /^\s*\{[^]*?"(?:hits|results|rows|events|messages|result|streams)"\s*:\s*\[/;
const FENCE = /\n```\s*$/;
const SAMPLE_RECORDS = 10;

/** Parses JSON in pieces, and holds no record after it has given it. */
function recordParser(head: string, give: (record: JsonObject) => void): JSONParser {
  const paths = /^\s*\[/.test(head) ? ['$.*'] : ANSWER.test(head) ? [...LISTS, ...STREAMS, '$.fields'] : ['$'];
  const parser = new JSONParser({ paths, keepStack: false, separator: '' });
  let labels: Json = {};
  let columns: Json[] = [];
  parser.onValue = ({ value: given, key, stack }) => {
    const value = given as Json;
    if (key === 'stream') labels = value;
    else if (key === 'fields') columns = Array.isArray(value) ? value : [];
    else if (isObject(value)) give(value);
    else if (!Array.isArray(value)) give({ _raw: value });
    else if (stack.at(-1)?.key === 'values') {
      // Prometheus answers in the same form, with a number for the time.
      if (typeof value[0] === 'string') give({ tsNs: value[0], line: value[1] ?? null, labels });
    } else {
      const nameOf = (column: Json): string => JSON.stringify(isObject(column) ? column.name : column).slice(1, -1);
      give(Object.fromEntries(columns.map((column, at) => [nameOf(column), value[at] ?? null])));
    }
  };
  return parser;
}

/** A program's own JSON log has a time and a message too, but none of the marks of a log tool. */
function isExported(record: JsonObject, isListed: boolean): boolean {
  const fields = addFields(new Map(), record);
  const row = rowOf(fields);
  if (fields.has('_raw') || '_source' in record || '_index' in record) return row !== undefined;
  if (!row || 'involvedObject' in record || '__REALTIME_TIMESTAMP' in record) return false;
  const { pod, container, node } = row.source;
  // stern, with or without times.
  const isStern = Object.keys(record).every((key) =>
    /^(?:message|timestamp|nodeName|namespace|pod|container|labels|annotations)/.test(key),
  );
  if (isStern && pod && container) return true;
  if (row.times.length === 0) return false;
  const isOfTool = fields.has('line')
    ? !fields.has('msg') && !fields.has('message')
    : fields.has('text') && (isListed || 'fields' in record);
  const isCollected = fields.has('_time') || [...fields.keys()].some((it) => /^k(?:ubernetes|8s)pod/.test(it));
  const isWrapped = stampOf(row.message.slice(0, 500)) !== null;
  return isOfTool || isCollected || (isListed ? isWrapped || Boolean(pod ?? node) : isWrapped && Boolean(pod ?? node));
}

function rowsOf(record: JsonObject): Row[] {
  // Splunk's early results come again, and its last line has none.
  if (record.preview === true || (record.preview === false && !('result' in record))) return [];
  const fields = addFields(new Map(), record);
  const row = rowOf(fields);
  if (row) return [row];
  // A container's empty line. With no message at all, the other fields may still tell something.
  const whole = JSON.stringify(record);
  return /"(?:_raw|line|text|log|message)":""/.test(whole) ? [] : [rowOf(fields.set('_raw', whole)) ?? plainRow(whole)];
}

async function readLines(sent: Sent, logs: ExportedLogs): Promise<void> {
  for await (const lines of sent.lines()) {
    const rows = lines.flatMap((line) => {
      const record = objectIn(line.trim().replace(/,$/, ''));
      if (record) return rowsOf(record);
      if (line.startsWith('{"'))
        sent.notice('truncated', 'has a record that is truncated, which was read as a plain line.');
      return /^(?:\s*$|```|[+-] .* › )/.test(line) ? [] : plainRow(line);
    });
    await logs.add(rows);
  }
}

async function readStream(sent: Sent, logs: ExportedLogs, head: string, linesBefore: number): Promise<void> {
  const rows: Row[] = [];
  let sinceRecord = 0;
  const parser = recordParser(head, (record) => {
    sinceRecord = 0;
    rows.push(...rowsOf(record));
  });
  const decoder = decoderFor(encodingOf(sent.spool.bytesAt(0, HEAD_BYTES)));
  const parsed = (step: () => void): boolean => {
    try {
      step();
      return true;
    } catch {
      return false;
    }
  };
  let before: RegExp | undefined = new RegExp(`^(?:[^\\n]*\\n){${linesBefore}}`);
  for await (const chunk of sent.bytes()) {
    if (sinceRecord > sent.run.budget.limits.documentBytes)
      return sent.run.report(sent.tooLarge('documentBytes', 'has a record that is too large'));
    sinceRecord += chunk.length;
    const text = decoder
      .decode(chunk, { stream: true })
      .replace(before ?? /^/, '')
      .replace(FENCE, '');
    before = undefined;
    const isSound = parsed(() => parser.write(text));
    await logs.add(rows.splice(0));
    if (!isSound)
      return sent.notice('corrupt', 'is not valid JSON to its end, so the rest was not read. Ask for a new export.');
  }
  if (!parsed(() => parser.end()))
    sent.notice('truncated', 'is truncated, so its end is missing; download or copy it again.');
}

/** Records one to a line, in a list, or in the answer of a tool's API. */
export function jsonExport(head: string, linesBefore: number): Converter | undefined {
  const lines = head
    .split('\n')
    .filter((line) => !/^(?:[+-] |\s*$)/.test(line))
    .slice(0, SAMPLE_RECORDS);
  const first = objectIn(lines[0]?.trim() ?? '');
  const perLine =
    !first || (ANSWER.test(lines[0] ?? '') && !isExported(first, false))
      ? undefined
      : lines.map((it) => objectIn(it.trim())).filter((it) => it !== undefined);
  const records: JsonObject[] = perLine ?? [];
  try {
    if (!perLine) recordParser(head, (record) => records.push(record)).write(head.replace(FENCE, ''));
  } catch {
    // What follows is no JSON, so this is a paste with more in it.
    return undefined;
  }
  // A session with other output in it must not become a log.
  if (
    perLine &&
    linesBefore > 0 &&
    head
      .split('\n')
      .slice(0, -1)
      .some((line) => !/^(?:\{|[+-] |```|\S*\$ |$)/.test(line))
  )
    return undefined;
  const isListed = !perLine && (/^\s*\[/.test(head) || ANSWER.test(head));
  const sample = records.slice(0, SAMPLE_RECORDS);
  if (sample.length === 0 || sample.filter((it) => isExported(it, isListed)).length * 2 < sample.length)
    return undefined;
  return async (sent) => {
    const logs = new ExportedLogs(sent);
    await (perLine ? readLines(sent, logs) : readStream(sent, logs, head, linesBefore));
    const members = logs.members();
    return members.length > 0 ? { members } : null;
  };
}
