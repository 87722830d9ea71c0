import { type Analysis, type ExampleInput, type Examples, type Finding, STATES } from '../model/index.ts';
import type { KnownRule } from './knowledge.ts';

/** Analyses a small bundle, given as the text of each file. */
type AnalyzeFiles = (files: Record<string, string>) => Promise<Analysis>;

interface ExampleResult {
  /** Such as `matches[0]`. */
  example: string;
  /** Null when it passed. */
  fault: string | null;
  /** What the rule found in it. */
  findings: Finding[];
}

export function filesOf(example: string | ExampleInput): Record<string, string> {
  const { text, files } = typeof example === 'string' ? { text: example, files: undefined } : example;
  return { ...(text === undefined ? {} : { 'pasted.txt': text }), ...files };
}

function faultOfMatch({ expect = {}, state }: Examples['matches'][number], findings: Finding[]): string | null {
  const states = state ? [state] : STATES.filter((it) => it !== 'resolved');
  const inState = findings.filter((finding) => states.includes(finding.state));
  const [first] = findings;
  if (!first) return 'the rule found nothing';
  if (inState.length === 0)
    return `the finding is ${first.state} (${first.stateReason}), expected ${states.join(' or ')}`;
  const missing = inState.map(({ title, subject, cause, affected, steps }) => {
    const said = [title, subject, cause, ...affected, ...steps.flatMap(({ text, command }) => [text, command])].join(
      '\n',
    );
    return Object.entries(expect).filter(([, value]) => !said.includes(value));
  });
  const [name, value] = missing.sort((a, b) => a.length - b.length)[0]?.[0] ?? [];
  return name === undefined ? null : `the finding does not show ${name} as "${value}"`;
}

/** Runs a rule's examples through the whole engine. An expected value must show in what the finding says. */
export async function runExamples(rule: KnownRule, analyzeFiles: AnalyzeFiles): Promise<ExampleResult[]> {
  const results: ExampleResult[] = [];
  const run = async (
    example: string,
    input: string | ExampleInput,
    faultOf: (findings: Finding[]) => string | null,
  ): Promise<void> => {
    const analysis = await analyzeFiles(filesOf(input));
    const failure = analysis.notices.find(({ code }) => code === 'rule-failed');
    const findings = analysis.findings.filter((finding) => finding.rule === rule.id);
    results.push({ example, fault: failure?.text ?? faultOf(findings), findings });
  };
  for (const [index, example] of rule.examples.matches.entries()) {
    await run(`matches[${index}]`, example, (findings) => faultOfMatch(example, findings));
  }
  for (const [index, example] of rule.examples.ignores.entries()) {
    await run(`ignores[${index}]`, example, (findings) => {
      const raised = findings.find(({ state }) => state !== 'resolved');
      return raised ? `the rule found "${raised.title}", expected nothing` : null;
    });
  }
  return results;
}
