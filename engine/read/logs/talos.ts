import { levelOfWord } from './levels.ts';
import { addOrigin, offerStamp, type ParsedLine, peek, take } from './parsed-line.ts';
import { isoTimeAt, weekdayTimeAt } from './times.ts';

const FACILITY = '(?:kern|user|daemon|auth|authpriv|syslog|mail|lpr|news|uucp|cron|local[0-7])';
/** As Talos prints it, and as `dmesg --decode` does. */
const PRIORITY = new RegExp(String.raw`(${FACILITY}) {0,2}: {0,6}([a-z]{3,7}) {0,3}: (?=\[)`, 'y');
const RECORD = String.raw`\{"|[IWEF]\d{4} \d|time="\d|\d{4}[-/]\d\d[-/]\d\d[T ]|\[talos\] `;
/** A name that ends in a colon may be anything, so before other lines than the kernel's only an address counts. */
const NODE = new RegExp(
  String.raw`(?:([a-z\d][a-z\d.:-]{0,252}): (?=${FACILITY}: {1,6}[a-z]{3,7}: \[)|(\d{1,3}(?:\.\d{1,3}){3}): (?=${RECORD}))`,
  'y',
);

/** `talosctl` starts each line with the node that it asked. */
export function readTalosNode(line: ParsedLine): boolean {
  const [, name, address] = take(line, NODE) ?? [];
  const node = name ?? address;
  if (node !== undefined) addOrigin(line, { node });
  return node !== undefined;
}

/** `kern:    info: [2024-06-03T11:00:00.1Z]: `. Talos gives all its own messages the priority of a warning. */
export function readKernelBuffer(line: ParsedLine): boolean {
  const [, facility, priority] = peek(line, PRIORITY) ?? [];
  if (facility === undefined) return false;
  const { text } = line;
  line.at = PRIORITY.lastIndex;
  const found = isoTimeAt(text, line.at + 1) ?? weekdayTimeAt(text, line.at + 1);
  if (facility === 'kern') {
    line.level = levelOfWord(priority);
    addOrigin(line, { unit: 'kernel' });
  }
  if (found === null || text[found.end] !== ']') return true;
  offerStamp(line, found.stamp);
  line.at = Math.min(text.length, found.end + (text[found.end + 1] === ':' ? 3 : 2));
  if (text.startsWith('[talos] ', line.at)) addOrigin(line, { unit: 'machined' });
  line.headed = true;
  return false;
}
