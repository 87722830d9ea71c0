import type { ResourceSection, TextReader } from '../reader.ts';
import { noteScope, type Scope, scopeOfCommand, taskResource } from './bosh/rows.ts';

const TASK_LINE =
  /^Task (\d+)(?: \| \d\d:\d\d:\d\d \| | (?:Started|Finished|Duration) | (done|error|timeout|cancelled)\s*$)/;

interface Task {
  id: string;
  scope: Scope;
  line: number;
  endLine: number;
  state?: string;
}

function sectionOf({ id, scope, line, endLine, state }: Task): ResourceSection {
  const resource = taskResource(id, state, scope, line);
  const lineOf = ([field]: readonly (string | number)[]): number =>
    field === 'state' || field === 'status' ? endLine : line;
  return {
    type: 'resources',
    line,
    endLine,
    resources: [{ ...resource, endLine, lineOf }],
    alsoLog: true,
    origin: scope.deployment ? { deployment: scope.deployment } : undefined,
  };
}

/** The progress that the BOSH CLI prints while it follows a task. */
export default {
  type: 'text',
  read(lines, firstLine, { command }) {
    const tasks: Task[] = [];
    let scope = scopeOfCommand(command);
    lines.forEach((text, index) => {
      // Each command starts by naming its environment, so an earlier command's deployment no longer holds.
      if (text.startsWith('Using environment ')) scope = scopeOfCommand(command);
      noteScope(scope, text);
      const [, id, state] = TASK_LINE.exec(text) ?? [];
      if (id === undefined) return;
      const line = firstLine + index;
      const last = tasks.at(-1);
      if (last?.id === id && last.state === undefined) Object.assign(last, { endLine: line, state });
      else tasks.push({ id, scope: { ...scope }, line, endLine: line, state });
    });
    return tasks.map(sectionOf);
  },
} satisfies TextReader;
