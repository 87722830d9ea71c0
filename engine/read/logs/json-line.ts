import type { Level } from '../../model/index.ts';
import { programOfUnit } from './journal-prefix.ts';
import { type Field, jsonFields } from './json-fields.ts';
import { levelOfSent, levelOfWord } from './levels.ts';
import { addHostAndUnit, addStream, offerStamp, type ParsedLine } from './parsed-line.ts';
import type { Stamp } from './record.ts';
import { stampOfValue } from './times.ts';
import { unquoteJson } from './unescape.ts';

const LAGER_LEVELS: Level[] = ['debug', 'info', 'error', 'fatal'];

const digitOf = (value: string | undefined): number => (value?.length === 1 ? value.charCodeAt(0) - 48 : -1);

const valueOf = (fields: Field[], key: string): string | undefined => fields.find((field) => field.key === key)?.value;

function carry(line: ParsedLine, text: string, time: string): void {
  const stamp = stampOfValue(time);
  if (stamp !== null) offerStamp(line, stamp);
  line.text = text;
  line.at = 0;
}

function unwrapDocker(line: ParsedLine, fields: Field[]): boolean {
  const log = fields[0]?.key === 'log' ? fields[0].value : undefined;
  const time = log === undefined ? undefined : valueOf(fields, 'time');
  if (log === undefined || time === undefined) return false;
  const text = unquoteJson(log);
  const isWhole = text.endsWith('\n');
  if (line.stream === null) line.split = !isWhole;
  carry(line, isWhole ? text.slice(0, text.endsWith('\r\n') ? -2 : -1) : text, time);
  addStream(line, valueOf(fields, 'stream') ?? '');
  return true;
}

function unwrapJournal(line: ParsedLine, fields: Field[]): boolean {
  const message = fields.find(({ key, quoted }) => quoted && key === 'MESSAGE')?.value;
  const time = message === undefined ? undefined : valueOf(fields, '__REALTIME_TIMESTAMP');
  if (message === undefined || time === undefined) return false;
  // The time and the name are those that the journal's text would have.
  carry(line, unquoteJson(message).replace(/\n$/, ''), valueOf(fields, '_SOURCE_REALTIME_TIMESTAMP') ?? time);
  const tag = valueOf(fields, 'SYSLOG_IDENTIFIER') ?? valueOf(fields, '_COMM');
  const unit = tag?.slice(tag.lastIndexOf('/') + 1) ?? programOfUnit(valueOf(fields, '_SYSTEMD_UNIT') ?? '');
  addHostAndUnit(line, valueOf(fields, '_HOSTNAME'), unit);
  line.level = levelOfSent(digitOf(valueOf(fields, 'PRIORITY')), valueOf(fields, '_TRANSPORT') === 'stdout');
  return true;
}

/** klog's JSON has no level: information has a verbosity, and errors have none. */
function impliedLevel(fields: Field[]): Level | null {
  if (valueOf(fields, 'v') !== undefined) return 'info';
  return valueOf(fields, 'err') === undefined ? null : 'error';
}

export function mayBeJsonEnvelope({ text, at }: ParsedLine): boolean {
  return text.startsWith('{"log":', at) || text.includes('"MESSAGE"', at);
}

/** Reads a line that is one JSON object. True when it was an envelope, so that more headers may follow. */
export function readJson(line: ParsedLine): boolean {
  const all = jsonFields(line.text, line.at);
  if (all === null) return false;
  if (mayBeJsonEnvelope(line) && (unwrapDocker(line, all) || unwrapJournal(line, all))) return true;

  const fields: Field[] = [];
  let message: string | null = null;
  let stamp: Stamp | null = null;
  let level: Level | null = null;
  for (const field of all) {
    switch (field.key) {
      case 'ts':
      case 'time':
      case 'timestamp':
      case '@timestamp':
      case '__REALTIME_TIMESTAMP':
      case 'requestReceivedTimestamp':
        if (stamp === null && (stamp = stampOfValue(field.value)) !== null) continue;
        break;
      case 'level':
      case 'lvl':
      case 'severity':
      case 'log.level':
      case '@level':
        if (level === null && (level = levelOfWord(field.value)) !== null) continue;
        break;
      case 'log_level':
        if (level === null && (level = LAGER_LEVELS[digitOf(field.value)] ?? levelOfWord(field.value))) continue;
        break;
      case 'msg':
      case 'message':
      case '@message':
        if (message !== null || !field.quoted) break;
        message = field.value;
        continue;
    }
    fields.push(field);
  }
  // Any other JSON, such as an API's reply, is quoted by rules as it stands.
  if (stamp === null && (level === null || message === null)) return false;
  if (stamp !== null) offerStamp(line, stamp);
  line.level = level ?? (message === null ? null : impliedLevel(fields)) ?? line.level;
  line.json = { message, fields };
  line.headed = true;
  return false;
}
