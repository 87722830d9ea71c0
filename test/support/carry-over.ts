import { join } from 'node:path';
import { findingId } from '../../engine/diagnose/build-finding.ts';
import type { Draft, ObjectRef, ReportFormat, State } from '../../engine/model/index.ts';
import type { CaseReport } from '../../engine/report/case-report.ts';
import { createKnowledge, type KnownRule } from '../../engine/rules/knowledge.ts';
import { openLibrary, tempFolder } from './library.ts';
import { knowledgeOf } from './rules.ts';

const LINES = Array.from({ length: 9 }, (_, index) => `step ${'abcdefghi'[index]} was taken`);
const FILES = {
  'east/state.txt': `${LINES.join('\n')}\n`,
  'west/state.txt': `${LINES.join('\n')}\nand no more\n`,
  'app.log': [1, 2, 3].map((n) => `2026-04-12T08:15:0${n}Z ERROR the gate ${n} is jammed\n`).join(''),
};

/** A finding that some version of the rules makes. */
export interface Claim {
  rule: string;
  key: string[];
  title: string;
  subject?: string;
  about: ObjectRef[];
  /** Such as `east:3`, or `log:2`. */
  cites: string[];
  state?: State;
}

export const idOf = ({ rule, key }: Claim) => findingId(rule, key);

function draftOf({ key, title, subject, about, cites, state = 'active' }: Claim): Draft {
  const evidence = cites.map((place) => {
    const [where, line] = [place.split(':')[0], Number(place.split(':')[1])];
    const [file, text] =
      where === 'log' ? ['app.log', `the gate ${line} is jammed`] : [`${where}/state.txt`, LINES[line - 1]!];
    return { file: `bundle/${file}`, line, text, time: null };
  });
  const words = { title, subject: subject ?? about[0]?.name ?? title, cause: 'It fails.' };
  const verdict = { state, reason: 'So it is.', backed: true };
  return { key, ...words, values: {}, confidence: 'likely', verdict, about, evidence, steps: [] };
}

/** The real engine with rules that make exactly these findings. `idle` rules exist and find nothing. */
export function engineOf(claims: Claim[], { libraryDir, idle = [] }: { libraryDir?: string; idle?: string[] } = {}) {
  const rules = [...new Set([...claims.map(({ rule }) => rule), ...idle])].map((id): KnownRule => {
    const [rule] = knowledgeOf({ id, match: [{ all: ['never logged'] }] }).rules;
    return { ...rule!, analyze: () => claims.filter((it) => it.rule === id).map(draftOf) };
  });
  return openLibrary({ libraryDir, knowledge: createKnowledge(rules, JSON.stringify(claims)) });
}

/** A stored bundle whose rules can be changed. */
export async function storedWith(claims: Claim[], caseId = '1') {
  let engine = engineOf(claims);
  const bundle = await engine.add(FILES, { caseId });
  const report = async (format: ReportFormat, findings?: string[]) =>
    (await engine.call('getReport', { bundle, format, redact: 'secrets', findings })).text;
  return {
    bundle,
    engine: () => engine,
    note: (on: Claim | string, text: string) =>
      engine.call('addNote', { bundle, about: typeof on === 'string' ? on : idOf(on), text }),
    judge: (on: Claim, verdict: 'confirmed' | 'dismissed' | null, reason?: string) =>
      engine.call('setVerdict', { bundle, about: idOf(on), verdict, reason }),
    annotations: () => engine.call('getAnnotations', { bundle }),
    text: async (format: ReportFormat = 'text') => (await report(format)).replace(/\s+/g, ' '),
    json: async (findings?: string[]) => JSON.parse(await report('json', findings)) as Required<CaseReport>,
    async reanalyse(next: Claim[]) {
      await engine.close();
      engine = engineOf(next, { libraryDir: engine.folder });
      const job = await engine.ended(await engine.call('startReanalysis', { bundle }));
      if (job.status !== 'done') throw new Error(JSON.stringify(job));
    },
    async export() {
      const destination = join(tempFolder(), 'one.bscase');
      await engine.call('exportCase', { what: { bundle }, destination });
      return destination;
    },
  };
}
