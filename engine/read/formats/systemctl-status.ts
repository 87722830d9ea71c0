import type { ReadResource, ResourceSection, TextReader } from '../reader.ts';
import { ResourceBuilder } from '../structure/resource-builder.ts';
import { ACTIVE, BULLET, phaseOf, SERVICE, setState, toUnit } from './host/unit.ts';

const TITLE = new RegExp(String.raw`^\s*${BULLET}${SERVICE}(?: - .*)?\s*$`);
const NOT_FOUND = new RegExp(String.raw`^\s*Unit ${SERVICE} could not be found\.\s*$`);
const LOADED = /^\s*Loaded:\s+([a-z-]+)(?: \((?:[^;]*; ([a-z-]+)[;)])?)?/;
const STATE = new RegExp(
  String.raw`^\s*Active:\s+(${ACTIVE})\b(?: \(([a-z-]+)\))?(?: \(Result: ([a-z-]+)\))?(?: since ([^;>]*[^;>\s])(?:; (.+?) ago)?)?`,
);
const PROPERTY = /^\s*[A-Z][\w -]{0,20}:\s/;
const EXIT = /^\s*(Main PID|Process):\s.*\((code=\w+, (?:status|signal)=[^()]+)\)\s*$/;
/** The time as `short` prints it, in any language, or as `short-iso`, `short-full` or `short-unix` does. */
const JOURNAL =
  /^\s*(?:\S+ +\d\d? \d\d:\d\d:\d\d[.\d]*|\d{4}-\d\d-\d\dT\S+|\w{3} \d{4}-[\d-]{5} [\d:]{8} \S+|\d{10}\.\d{6}) ([\w.-]+) \S+:(?: |$)/;
const MAX_DROP_INS = 30;

/** The index of the line that ends the paragraph, or that starts the next unit or the journal. */
function endOf(lines: readonly string[], loaded: number): number {
  let index = loaded + 1;
  while (lines[index]?.trim() && !LOADED.test(lines[index + 1] ?? '') && !JOURNAL.test(lines[index] ?? '')) index++;
  return index;
}

/** The last name, since a host may get its own while it boots. */
function setHost(builder: ResourceBuilder, lines: readonly string[], end: number, firstLine: number): void {
  for (let index = lines[end]?.trim() ? end : end + 1; lines[index]?.trim(); index++) {
    const text = lines[index] ?? '';
    const host = JOURNAL.exec(text)?.[1];
    if (LOADED.test(text) || (!host && !/^(?:\s|-- )/.test(text))) break;
    builder.set('host', host, firstLine + index);
  }
}

function setExit(builder: ResourceBuilder, details: readonly string[], line: number, hasFailed: boolean): void {
  const exits = details.flatMap((text, index) => {
    const [, of, exit] = EXIT.exec(text) ?? [];
    return exit ? [{ isMain: of === 'Main PID', exit, line: line + index }] : [];
  });
  // The main process is printed last. A unit may also fail in a command that runs before it.
  const failure = hasFailed ? exits.findLast(({ exit }) => !exit.includes('status=0/')) : undefined;
  const told = failure ?? exits.find(({ isMain }) => isMain);
  builder.set('exit', told?.exit, told?.line);
}

function unitAt(lines: readonly string[], loaded: number, firstLine: number): ReadResource | null {
  const name = TITLE.exec(lines[loaded - 1] ?? '')?.[1];
  if (!name) return null;
  const at = lines.slice(loaded, loaded + MAX_DROP_INS).findIndex((text) => STATE.test(text));
  const end = endOf(lines, loaded);
  if (at < 0 || loaded + at >= end) return null;
  const line = firstLine + loaded;
  const builder = new ResourceBuilder(line - 1);
  const [, load, enabled] = LOADED.exec(lines[loaded] ?? '') ?? [];
  const [, active = '', sub = active, result, since, age] = STATE.exec(lines[loaded + at] ?? '') ?? [];
  builder.set('load', load, line);
  builder.set('enabled', enabled, line);
  setState(builder, active, sub, line + at);
  for (const [key, value] of Object.entries({ result, since, age })) builder.set(key, value, line + at);
  const details = lines.slice(loaded, end);
  setExit(builder, details, line, phaseOf(active, sub) === 'Failed');
  setHost(builder, lines, end, firstLine);
  return toUnit(builder, name, line + details.findLastIndex((text) => PROPERTY.test(text)));
}

function missingUnit(text: string, line: number): ReadResource | null {
  const name = NOT_FOUND.exec(text)?.[1];
  if (!name) return null;
  const builder = new ResourceBuilder(line);
  builder.set('load', 'not-found');
  setState(builder, 'inactive', 'dead');
  return toUnit(builder, name);
}

/** The services in `systemctl status`. All of it is scanned as a log too, with the journal lines under each. */
export default {
  type: 'text',
  read(lines, firstLine) {
    const sections: ResourceSection[] = [];
    for (const [index, text] of lines.entries()) {
      const unit = LOADED.test(text) ? unitAt(lines, index, firstLine) : missingUnit(text, firstLine + index);
      if (unit)
        sections.push({ type: 'resources', line: unit.line, endLine: unit.endLine, resources: [unit], alsoLog: true });
    }
    return sections;
  },
} satisfies TextReader;
