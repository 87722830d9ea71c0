import {
  mapStrings,
  type RedactionLevel,
  type Step,
  type StoredFinding,
  type StoredStep,
  terminalSafe,
} from '../../model/index.ts';
import type { KnownHosts } from '../../redact/host-names.ts';
import {
  type Identifier,
  identifierFinder,
  type IdentifierKind,
  termFinder,
  withoutOverlaps,
} from '../../redact/identifiers.ts';
import { MASK } from '../../redact/spans.ts';
import { renderStep } from '../../steps/render.ts';
import type { CaseReport } from '../case-report.ts';
import { ID_FIELDS } from './ids.ts';
import { withPlaceholders } from './typed-command.ts';

export interface Pseudonym {
  kind: IdentifierKind;
  original: string;
  shownAs: string;
}

interface RedactionPolicy {
  level: RedactionLevel;
  terms: readonly string[];
  /** The bundle's masker. */
  maskSecrets: (text: string) => string;
  /** Asked only when identifiers are hidden, as it searches the bundle for the words of these texts. */
  knownHosts: (texts: string[]) => KnownHosts;
  /** A lasting number for each identifier. Without it they are numbered in order of appearance. */
  numbersFor?: (identifiers: Omit<Pseudonym, 'shownAs'>[]) => number[];
}

/** Fields that hold only our own words and times. Any other is redacted, so a new field is safe by default. */
const OWN_FIELDS =
  /^(?:tool\..*|redaction|rulesVersion|bundle\.(?:id|sha256|collectedAt|layouts|products\.(?:id|version))|findings\.(?:rule|error\.class|severity|confidence|state|steps\.(?:risk|placeholders))|stateAtCollection\.(?:type|collectedAt|platform\.(?:id|from)|ready\.of|notListed\.listed)|leftOut\.type|lapsedDecisions\.kind|articles\.(?:key|(?:cause|resolution)\.type)|notices\.code|notChecked\.rule|verdicts\.verdict|.*\.(?:time|since|firstSeen|lastSeen))$/;
/** Commands are redacted by value, since a mask in their fixed words would change what they do. */
const COMMAND_FIELDS = /^(?:findings\.steps\.command|notChecked\.collect)$/;
const MASKS = /\[masked\]/g;
const LEFT_OUT = 'The command is left out, because it contains a hidden name.';

function mapText(report: CaseReport, change: (text: string) => string): CaseReport {
  const isKept = (path: string): boolean => OWN_FIELDS.test(path) || ID_FIELDS.test(path) || COMMAND_FIELDS.test(path);
  return mapStrings(report, (text, path) => (isKept(path) ? text : change(text)));
}

function pseudonymsFor(found: Identifier[], { terms, numbersFor }: RedactionPolicy): Map<string, Pseudonym> {
  const distinct = [
    ...new Map(found.map(({ kind, original }) => [`${kind} ${original}`, { kind, original }])).values(),
  ];
  const numbered = distinct.filter(({ kind }) => kind !== 'term');
  const counts = new Map<IdentifierKind, number>();
  const numbers =
    numbered.length > 0 && numbersFor
      ? numbersFor(numbered)
      : numbered.map(({ kind }) => counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind));
  const pseudonyms: Pseudonym[] = [
    ...numbered.map((identifier, index) => ({ ...identifier, shownAs: `[${identifier.kind}-${numbers[index]}]` })),
    ...terms.map((original, index) => ({ kind: 'term' as const, original, shownAs: `[term-${index + 1}]` })),
  ];
  return new Map(pseudonyms.map((pseudonym) => [`${pseudonym.kind} ${pseudonym.original}`, pseudonym]));
}

/** The one step that every report passes through. `stored` gives the templates from which commands are rendered again. */
export function redactReport(
  draft: CaseReport,
  stored: readonly StoredFinding[],
  policy: RedactionPolicy,
): { report: CaseReport; pseudonyms: Pseudonym[] } {
  const texts: string[] = [];
  const masked = mapText(draft, (text) => {
    // Control characters go first: dropped afterwards, they could join the halves of a secret that they had hidden.
    const safe = policy.maskSecrets(terminalSafe(text));
    texts.push(safe);
    return safe;
  });

  const typed = draft.findings.flatMap(({ steps }) => steps.filter(({ unchecked }) => unchecked));
  texts.push(...typed.flatMap(({ command }) => (command ? policy.maskSecrets(command) : [])));

  const findTerms = termFinder(policy.terms);
  const commands = draft.findings.flatMap(({ steps }) => steps.flatMap(({ command }) => command ?? []));
  const distinct = [...new Set([...texts, ...commands])];
  const findIdentifiers =
    policy.level === 'identifiers' ? identifierFinder(distinct, policy.knownHosts(distinct)) : () => [];
  // Most texts are repeats: file names, and the steps of one rule.
  const found = new Map<string, Identifier[]>();
  const find = (text: string): Identifier[] => {
    if (!found.has(text)) found.set(text, withoutOverlaps([...findIdentifiers(text), ...findTerms(text)]));
    return found.get(text) ?? [];
  };
  const pseudonyms = pseudonymsFor(texts.flatMap(find), policy);
  const shownAs = ({ kind, original }: Identifier): string => pseudonyms.get(`${kind} ${original}`)?.shownAs ?? MASK;
  const hide = (text: string, identifiers: Identifier[]): string =>
    identifiers.reduceRight((rest, it) => rest.slice(0, it.start) + shownAs(it) + rest.slice(it.end), text);
  const report = mapText(masked, (text) => hide(text, find(text)));

  const withhold = (value: string): boolean => policy.maskSecrets(value) !== value || find(value).length > 0;
  const hideTyped = (command: string): Pick<Step, 'command' | 'placeholders'> | null => {
    const safe = policy.maskSecrets(command);
    const secrets = Array.from(safe.matchAll(MASKS), ({ index }) => ({ start: index, end: index + MASK.length }));
    return withPlaceholders(safe, [
      ...secrets.map((span, index) => ({ ...span, name: secrets.length > 1 ? `secret-${index + 1}` : 'secret' })),
      ...find(safe).map((it) => ({ ...it, name: shownAs(it).slice(1, -1) })),
    ]);
  };
  const redactCommand = ({ command, ...step }: Step, template: StoredStep['template'], isOwn: boolean): Step => {
    if (command === undefined) return step;
    const leftOut = { ...step, text: `${step.text} ${LEFT_OUT}`, placeholders: [] };
    if (step.unchecked) return { ...step, ...(hideTyped(command) ?? leftOut) };
    const rendered = renderStep({ ...step, command, template }, { withhold });
    // The fixed words of a built-in rule name no host of the customer's. Those of a pack's rule may.
    const findFixed = isOwn ? findTerms : find;
    const stillTells = template ? findFixed(rendered.command ?? '').length > 0 : withhold(command);
    return stillTells ? leftOut : rendered;
  };
  const storedSteps = new Map(stored.map(({ id, steps }) => [id, steps]));
  for (const finding of report.findings) {
    finding.steps = finding.steps.map((step, index) =>
      redactCommand(step, storedSteps.get(finding.id)?.[index]?.template, finding.pack === null),
    );
  }
  // A pack may be named after a customer, and a rule that was drafted from a line is named after its words.
  for (const it of [...report.findings, ...report.notChecked])
    if (it.rule.includes(':')) it.rule = hide(it.rule, find(it.rule));
  for (const need of report.notChecked) if (find(need.collect).length > 0) need.collect = `echo '${LEFT_OUT}'`;
  return { report: { ...report, redaction: policy.level }, pseudonyms: [...pseudonyms.values()] };
}
