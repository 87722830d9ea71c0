import {
  type Explanation,
  type OutputOf,
  type PackPreview,
  type PackProblem,
  type PackSummary,
  type RuleDetail,
  type RuleSummary,
  STATE_NAMES,
  terminalSafe,
} from '../engine/api/index.ts';
import { plural, printable, sections, table } from './output.ts';

type Listed = Pick<RuleSummary, 'id' | 'title' | 'severity'> & Partial<Pick<RuleDetail, 'steps'>>;

const indented = (text: string): string[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => `    ${line}`);

export const packText = ({ name, version, rules }: PackSummary): string =>
  `${name} ${version} (${plural(rules, 'rule')})`;

export const problemLines = (problems: PackProblem[]): string[] =>
  problems.map(({ file, line, text }) => `${file}:${line}: ${text}`);

function stepLines(steps: RuleDetail['steps']): string[] {
  return steps.flatMap(({ text, command, runOn, risk, route }, index) => [
    `${index + 1}. ${route ? `[${route}] ` : ''}${text} (${risk}, on ${runOn})`,
    ...(command ? indented(command) : []),
  ]);
}

export function rulesText({ rules, packs }: OutputOf<'listRules'>): string {
  const rows = rules.map(({ id, severity, enabled, title }) => [id, enabled ? severity : 'off', title]);
  const packLines = packs.map((it) => `${packText(it)}  ${it.fault ?? it.sha256 ?? 'written in this library'}`);
  const listed = rows.length > 0 ? table([['RULE', 'SEVERITY', 'TITLE'], ...rows]) : 'No rule matches.';
  return [listed, sections([['Packs', packLines]])].filter(Boolean).join('\n\n');
}

export function ruleText(rule: RuleDetail, asYaml = false): string {
  if (asYaml) return terminalSafe(rule.yaml ?? '');
  const examples = (matches: boolean): string[] =>
    rule.examples
      .filter((it) => it.matches === matches)
      .flatMap(({ file, text }) => (file ? [`${file}:`, ...indented(text)] : text.trimEnd().split('\n')));
  const cures = (rule.curedInLab?.faults ?? []).map(
    ({ title, route }) => `${title}.${route ? ` Route: ${route}.` : ''}`,
  );
  const origin = rule.pack === null ? 'built in' : `from the pack ${rule.pack}`;
  return sections([
    [rule.title, [[rule.id, rule.severity, origin, ...(rule.enabled ? [] : ['disabled'])].join(' · ')]],
    ['Cause', [rule.cause]],
    ['Steps', stepLines(rule.steps)],
    [`Fixed by its commands on a live ${rule.curedInLab?.cluster} test cluster`, cures],
    ['Matches', examples(true)],
    ['Ignores', examples(false)],
    ['Source', [rule.source, ...rule.references.map(({ title, url }) => `${title}: ${url}`)].filter(Boolean)],
  ]);
}

export function previewText(
  { pack, replaces, rules }: Pick<PackPreview, 'pack' | 'replaces'> & { rules: Listed[] },
  withSteps: boolean,
): string {
  const about = [
    pack?.description,
    pack?.sha256 && `SHA-256 ${pack.sha256}`,
    pack?.local && 'Written in this library.',
    replaces && `Replaces ${packText(replaces)}.`,
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
  const lines = rules.flatMap(({ id, severity, title, steps = [] }) => [
    `${id} (${severity}): ${title}`,
    ...(withSteps ? stepLines(steps).map((line) => `  ${line}`) : []),
  ]);
  return sections([
    [`Pack ${pack ? packText(pack) : ''}`, about],
    ['Rules', lines],
  ]);
}

export function explanationText({ rule, bundle, conclusion, conditions, findings }: Explanation): string {
  const parts = [...new Set(conditions.map(({ part }) => part))].map((part): [string, string[]] => [
    part,
    conditions
      .filter((it) => it.part === part)
      .flatMap(({ condition, met, detail, evidence }) => [
        `${met === null ? '-  ' : met ? 'yes' : 'NO '}  ${condition}`,
        `     ${detail}`,
        ...evidence.map(({ file, line, text }) => `     ${file}:${line}: ${text}`),
      ]),
  ]);
  const found = findings.map(({ title, subject, state }) => `${title} (${subject}, ${STATE_NAMES[state]})`);
  return `${printable(`${rule} in ${bundle}: ${conclusion}`)}\n\n${sections([...parts, ['Findings', found]])}`;
}
