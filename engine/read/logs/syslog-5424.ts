import type { Origin } from '../../model/index.ts';
import { addOrigin, addStream, type ParsedLine, peek, take, writerOf } from './parsed-line.ts';

/** Host, program, process and message id, and then structured data or a dash. */
const HEADER = / (\S{1,255}) (\S{1,128}) (\S{1,128}) \S{1,64} (?:(-)(?: |$)|(?=\[))/y;
/** With no priority or version before it, only an element that is surely one tells the format. */
const BARE_HEADER = / \S{1,255} \S{1,128} \S{1,128} \S{1,64} \[(?:[\w.-]{1,32}@\d|meta |origin |timeQuality )/y;
const ELEMENT = /\[([^\s="\]]{1,64})/y;
const PARAMETER = / {1,4}([^\s="\]]{1,64})="/y;
const HOST = /^[A-Za-z0-9][\w.:-]*$/;
const WORD = /^[A-Za-z0-9][\w-]{0,99}$/;
/** NSX's element holds the error's code, so it stays in the text. */
const NSX = 'nsx@6876';
const BOSH = 'instance@47450';

interface Element {
  id: string;
  parameters: Map<string, string>;
  end: number;
}

/** In a value, a backslash escapes a quote, a bracket or itself. */
function endOfValue(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === '"') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

function elementAt(text: string, start: number): Element | null {
  ELEMENT.lastIndex = start;
  const id = ELEMENT.exec(text)?.[1];
  if (id === undefined) return null;
  const parameters = new Map<string, string>();
  let at = ELEMENT.lastIndex;
  while (text[at] !== ']') {
    PARAMETER.lastIndex = at;
    const name = PARAMETER.exec(text)?.[1];
    const close = name === undefined ? -1 : endOfValue(text, PARAMETER.lastIndex);
    if (name === undefined || close < 0) return null;
    parameters.set(name, text.slice(PARAMETER.lastIndex, close));
    at = close + 1;
  }
  // A bare word in brackets is a program's level or tag, from a sender that leaves out the dash.
  return parameters.size > 0 || id.includes('@') ? { id, parameters, end: at + 1 } : null;
}

function takeElements(line: ParsedLine): Element[] {
  const { text } = line;
  const elements: Element[] = [];
  let at = line.at;
  for (let element; (element = elementAt(text, at)) && element.id !== NSX; at = element.end) elements.push(element);
  if (text[at] === ' ') at++;
  // With no message, the data is all that the line says.
  if (at < text.length) line.at = at;
  return elements;
}

/** BOSH forwards each job's files under the job's name and with no process id. The host is only an address. */
function boshWriter({ parameters }: Element, program: string | undefined, process: string): Origin {
  const isJob = program?.startsWith('vcap.') || (program !== 'kernel' && !/^\d+$/.test(process));
  const [deployment, group, id, job] = [
    ...['deployment', 'group', 'id'].map((name) => parameters.get(name)),
    isJob ? program?.replace(/^vcap\./, '') : undefined,
  ].map((name) => (WORD.test(name ?? '') ? name : undefined));
  return {
    ...(deployment && { deployment }),
    ...(group && id && { instance: `${group}/${id}` }),
    ...(job ? { job } : program && { unit: program }),
  };
}

/** What follows the time in RFC 5424. */
export function readSyslogHeader(line: ParsedLine): boolean {
  const [header, host = '', named, process = '', noData] = take(line, HEADER) ?? [];
  if (header === undefined) return false;
  const program = named === '-' ? undefined : named;
  const instance = noData ? undefined : takeElements(line).find(({ id }) => id === BOSH);
  if (line.text[line.at] === '\ufeff') line.at++;
  line.body = 'syslog';
  addOrigin(line, instance ? boshWriter(instance, program, process) : writerOf(HOST.exec(host)?.[0], program));
  addStream(line, `${host} ${named}`);
  return true;
}

export const readBareSyslogHeader = (line: ParsedLine): boolean =>
  peek(line, BARE_HEADER) !== null && readSyslogHeader(line);
