import type { ReaderExamples, ResourceSection, TextReader } from '../reader.ts';
import { processPhase, rowResource } from './bosh/rows.ts';

const ROW = /^\s*(Process|System|File|Filesystem|Directory|Program)\s'([^']+)'\s+(\S.*)$/;
const STATE =
  /^(?:running|accessible|not monitored|initializing|does not exist|(?:\w+ ){1,2}(?:failed|matched|changed))(?: - \w+ pending)?$/i;

/** The rows of `monit summary`. Without its banner, only a row with a state that monit prints is taken for one. */
export default {
  type: 'text',
  read(lines, firstLine) {
    const sections: ResourceSection[] = [];
    let bannerSeen = false;
    lines.forEach((text, index) => {
      bannerSeen ||= text.startsWith('The Monit daemon');
      const [, type, name = '', rest = ''] = ROW.exec(text) ?? [];
      const state = rest.trim();
      if (type !== 'Process' || !(bannerSeen || STATE.test(state))) return;
      const line = firstLine + index;
      const body = { process: name, state, status: { phase: processPhase(state) } };
      const resource = rowResource('MonitProcess', name, body, line);
      const last = sections.at(-1);
      if (last?.endLine === line - 1) {
        last.endLine = line;
        last.resources.push(resource);
      } else sections.push({ type: 'resources', line, endLine: line, resources: [resource], alsoLog: true });
    });
    return sections;
  },
} satisfies TextReader;

export const examples: ReaderExamples = {
  reads: [
    {
      text: "Process 'kubelet'    running\nProcess 'containerd' Execution failed\nSystem 'system_localhost' running\n",
      resources: [
        { kind: 'MonitProcess', name: 'kubelet', line: 1, body: { status: { phase: 'running' } } },
        { kind: 'MonitProcess', name: 'containerd', line: 2, body: { status: { phase: 'failing' } } },
      ],
    },
  ],
  ignores: ["Process 'kubelet' was started by hand\n"],
};
