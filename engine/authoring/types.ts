import type { Evidence, Finding, Reference, Severity, StepTemplate } from '../model/index.ts';
import type { LabCures } from '../rules/lab-cures.ts';
import type { PackSummary } from '../rules/packs/installed.ts';
import type { PackProblem } from '../rules/packs/read.ts';
import type { RuleProblem } from '../rules/parse.ts';

export interface RuleSummary {
  id: string;
  /** With each value as `<name>`, as is all prose below. */
  title: string;
  severity: Severity;
  product: string;
  /** Null for a built-in rule. */
  pack: string | null;
  enabled: boolean;
}

export interface RuleDetail extends RuleSummary {
  cause: string;
  /** Empty for a rule that is code, whose steps depend on what it finds. */
  steps: Pick<StepTemplate, 'text' | 'command' | 'runOn' | 'risk' | 'route'>[];
  examples: { matches: boolean; file: string | null; text: string }[];
  source: string;
  references: Reference[];
  curedInLab: LabCures | null;
  /** Null for a rule that is code. */
  yaml: string | null;
  editable: boolean;
}

export interface PackPreview {
  /** Null when there are problems. */
  pack: PackSummary | null;
  problems: PackProblem[];
  /** Of all problems, where only the first are listed. */
  problemCount: number;
  rules: Pick<RuleDetail, 'id' | 'title' | 'severity' | 'steps'>[];
  /** The installed pack of the same name. */
  replaces: PackSummary | null;
}

export interface ExportedPack {
  sha256: string;
  /** The ids of the rules that secrets, hosts or addresses were taken out of. */
  changed: string[];
}

export interface RuleCheck {
  /** Null while there are problems. */
  id: string | null;
  problems: RuleProblem[];
  /** The examples that fail, by their lines. They are run once there are no problems. */
  failures: RuleProblem[];
  examples: number;
}

type TrialFinding = Pick<
  Finding,
  'title' | 'subject' | 'severity' | 'state' | 'stateReason' | 'occurrences' | 'evidence'
>;

export interface Trial {
  /** Some finding is not over. */
  fires: boolean;
  findings: TrialFinding[];
  /** Why the rule failed, if it did. */
  failure: string | null;
}

export interface RuleCondition {
  /** Where it is in the rule, such as `match.0`. */
  part: string;
  condition: string;
  /** Null where it decides nothing, or was not reached. */
  met: boolean | null;
  detail: string;
  evidence: Evidence[];
}

export interface Explanation extends Trial {
  rule: string;
  bundle: string;
  conclusion: string;
  conditions: RuleCondition[];
}
