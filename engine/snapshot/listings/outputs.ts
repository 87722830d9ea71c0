import type { TextFile } from '../../read/reader.ts';
import { isClusterWide } from '../../read/structure/kinds.ts';
import { parseKubectl, wholeCommandOfFile } from '../../read/structure/kubectl.ts';
import { isFlaw, type Output, type Run } from '../../read/structure/outputs.ts';
import { type Request, requestOf } from './request.ts';

/** A listing that its command proves, or a whole list or table whose reach depends on the bundle's layout. */
export type ReadList = (Proven | { run: Run }) & { line: number; isHint?: boolean };

interface Proven {
  kind: string;
  namespace?: string;
  /** The last line of a table. */
  tableEnd?: number;
}

/** These also start a line of a script, a trace or a runbook, where no output is expected. */
const DOUBTFUL_PROMPT = /^[#>+]?$/;

const isEmpty = ({ runs, before }: Output): boolean => runs.length === 0 && Object.keys(before).length === 0;
const isWhole = ({ form, broken, room, list, after }: Run): boolean =>
  !broken && !('NAME' in room) && !list?.paged && !after.flawed && (form === 'list' || after.other !== 'adjoining');

/** A column was sized for a row that is gone. With its longest name left, a table still helps to tell clusters apart. */
const hasRoom = ({ room }: Run): boolean => Object.keys(room).length > 0;

/** Whether each object that was described has been read. Much of such text belongs to no resource. */
function describesAll(file: TextFile, { line, endLine, runs }: Output, { kinds }: Request): boolean {
  let named = 0;
  for (let number = line; number <= endLine; number++) {
    const text = file.line(number);
    if (number > line && isFlaw(text)) return false;
    if (text.startsWith('Name:')) named++;
  }
  const members = runs.flatMap((run) => run.members).filter(({ kind }) => kinds.includes(kind));
  return named > 0 && named === members.reduce((sum, { count }) => sum + count, 0);
}

/** The runs that answer a `get`, or null when they are not all of the answer. Other text ends it. */
function answerTo({ kinds, asksUnknown }: Request, { runs }: Output): Run[] | null {
  const end = runs.findIndex(({ after }) => after.other) + 1 || runs.length;
  const answer = runs.slice(0, end);
  const isAsked = ({ kind }: { kind: string }): boolean => asksUnknown || kinds.includes(kind);
  const isOfForm = ({ form, list, served }: Run): boolean => (form === 'list' ? Boolean(list?.kind) : served);
  if (runs.slice(end).some(({ form, members }) => form === 'loose' && members.some(isAsked))) return null;
  return answer.every((run) => isWhole(run) && isOfForm(run) && run.members.every(isAsked)) ? answer : null;
}

function provenBy(request: Request, output: Output, file: TextFile, trustsSilence: boolean): ReadList[] {
  const { line, before } = output;
  if (before.flawed || before.other) return [];
  if (isEmpty(output) && !(request.maySayNothing && trustsSilence)) return [];
  const described = request.verb === 'describe' && output.runs.length > 0;
  const runs = described ? (describesAll(file, output, request) ? output.runs : null) : answerTo(request, output);
  // Only `--no-headers` prints rows alone, and then no kind but a pod's can be read.
  if (!runs || (!described && runs.some(({ form }) => form === 'loose') && !output.command?.includes('--no-headers')))
    return [];
  const members = runs.flatMap((run) => run.members).filter(({ kind }) => !described || request.kinds.includes(kind));
  const shown = new Set(members.map(({ kind }) => kind));
  // Text that was not read may be the table of another of the kinds.
  const kinds = runs.some(({ after }) => after.other) && shown.size > 0 ? shown : new Set([...request.kinds, ...shown]);
  const told = new Set(members.map(({ namespace }) => namespace).filter(Boolean));
  const namespace = request.namespace ?? (told.size === 1 ? [...told][0] : before.nothingIn);
  const strays = [...told].some((it) => it !== namespace);
  const table = !described &&
    runs.some(({ form }) => form !== 'list') && { tableEnd: output.endLine, isHint: runs.some(hasRoom) };
  return [...kinds].flatMap((kind): ReadList[] => {
    if (request.everyNamespace || isClusterWide(kind)) return [{ line, kind, ...table }];
    return namespace && !strays ? [{ line, kind, namespace, ...table }] : [];
  });
}

/** Whether a command shows lists as they were saved or served, and so says no more of them than none would. */
function passesThrough(command: string): boolean {
  return /^cat [^|;&]+$/.test(command) || (parseKubectl(command)?.verb === 'cluster-info' && !command.includes('|'));
}

/** What the outputs in one file list in full. */
export function listsIn(file: TextFile, outputs: readonly Output[]): ReadList[] {
  const named = wholeCommandOfFile(file.path);
  const anyPrinted = outputs.some((output) => output.command !== null && !isEmpty(output));
  return outputs.flatMap((output, index) => {
    const command = output.command ?? (index === 0 ? named : null);
    if (command === null || passesThrough(command))
      return output.runs
        .filter((run) => run.form !== 'loose' && isWhole(run))
        .map((run) => ({ line: run.line, run, isHint: hasRoom(run) }));
    const request = requestOf(command);
    // A command with nothing after it is a file of its own, or else is followed by the next prompt of a session.
    const endsAtPrompt = outputs.length === 1 || (anyPrinted && Boolean(outputs[index + 1]?.prompt));
    const trustsSilence = endsAtPrompt && !DOUBTFUL_PROMPT.test(output.prompt ?? '');
    return request ? provenBy(request, output, file, trustsSilence) : [];
  });
}
