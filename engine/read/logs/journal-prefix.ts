// What `journalctl` puts before a message, in the forms that syslog does not have.

import { readHostAndTag } from './after-time.ts';
import { addHostAndUnit, offerStamp, type ParsedLine, peek, take } from './parsed-line.ts';
import { isoTimeAt, MINUTE } from './times.ts';
import { offsetOfZone } from './zone-names.ts';

const FULL_TIME = /[A-Z][a-z]{2} (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?:\.\d{1,9})?) ([A-Z]{3,5}|[+-]\d\d(?:\d\d)?)(?= )/y;
const HOST_AND_UNIT = / (?:([A-Za-z0-9][\w.-]{0,252}) )?([\w./@()\\:-]{1,520}?)(?:\[\d{1,10}\])?:(?: |$)/y;
const UNIX_TIME = /(\d{10})\.(\d{3})\d{3}(?= \S{1,253}[ :])/y;
/** `short-monotonic` and `short-delta`; and `dmesg`, also with `-H`. */
const UPTIME = /\[(?: {0,8}\+?\d{1,10}\.\d{6}(?: <[ \d.]{8,17}[ *]?>| {16})?|[A-Z][a-z]{2}[ \d]\d \d\d:\d\d)\](?= )/y;

/** Units whose program has another name, which is the one that the journal's other forms give. */
const PROGRAMS = new Map([
  ['init.scope', 'systemd'],
  ['docker', 'dockerd'],
  ['k3s-agent', 'k3s'],
  ['rke2-server', 'rke2'],
  ['rke2-agent', 'rke2'],
]);

export function programOfUnit(unit: string): string {
  const name = unit.slice(unit.lastIndexOf('/') + 1).replace(/^(?:snap\.)?(.+)\.service$/, '$1');
  return PROGRAMS.get(name) ?? name;
}

/** `Mon 2024-06-03 13:00:00 CEST host tag[1]: `, of `short-full`, and of `with-unit`, which has the unit for the tag. */
export function readFullPrefix(line: ParsedLine): boolean {
  const [, time, zone = ''] = peek(line, FULL_TIME) ?? [];
  const stamp = time === undefined ? undefined : isoTimeAt(time, 0)?.stamp;
  if (stamp === undefined) return false;
  const offset = offsetOfZone(zone);
  offerStamp(line, offset === null ? stamp : { ...stamp, time: stamp.time - offset * MINUTE, hasZone: true });
  line.at = FULL_TIME.lastIndex;
  const [, host, unit] = take(line, HOST_AND_UNIT) ?? [];
  if (unit === undefined) {
    line.at++;
    line.headed = true;
  } else {
    line.body = 'syslog';
    addHostAndUnit(line, host, programOfUnit(unit));
  }
  return true;
}

/** `1717412400.123456 host tag[1]: `, of `short-unix`. */
export function readUnixPrefix(line: ParsedLine): boolean {
  const start = line.at;
  const [, seconds, millis] = take(line, UNIX_TIME) ?? [];
  if (seconds === undefined || !readHostAndTag(line, false)) {
    line.at = start;
    return false;
  }
  offerStamp(line, { time: Number(seconds + millis), hasYear: true, hasZone: true, resolution: 1 });
  return true;
}

/** The time since boot places nothing. Only a journal follows it with a host, and only if nothing came before. */
export function readUptime(line: ParsedLine): boolean {
  if (take(line, UPTIME) === null) return false;
  if (line.origin !== null || !readHostAndTag(line, true)) line.at++;
  return true;
}
