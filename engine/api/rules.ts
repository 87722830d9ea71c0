import type {
  Explanation,
  ExportedPack,
  PackPreview,
  RuleCheck,
  RuleDetail,
  RuleSummary,
  Trial,
} from '../authoring/types.ts';
import type { InstalledPack, PackSummary } from '../rules/packs/installed.ts';

export interface RulesApi {
  /** A rule must hold every word of `text` in its id, title, cause, steps or examples. */
  listRules(input: { text?: string }): { rules: RuleSummary[]; packs: InstalledPack[] };
  getRule(input: { rule: string }): RuleDetail;
  enableRule(input: { rule: string; enabled: boolean }): null;
  /** Changes nothing. Takes a watch. */
  explainRule(input: { rule: string; bundle: string }): Explanation;

  /** A rule that matches this line, as YAML with no secret, host or address in it. `near` is the line's text as it was shown. */
  draftRule(input: { bundle: string; file: string; line: number; near?: string }): { yaml: string };
  /** `replaces` is the id that the rule was saved under. */
  checkRule(input: { yaml: string; replaces?: string }): RuleCheck;
  /** Changes nothing. A `live` trial ends the live one before it. */
  tryRule(input: { yaml: string; bundle: string; live?: boolean }): Trial;
  /** Into the local pack that its id names, which is created if need be. */
  saveRule(input: { yaml: string; replaces?: string }): { id: string };
  deleteRule(input: { rule: string }): null;

  /** Null when the path is no pack, unless `required` makes that a refusal. Takes a watch. */
  previewPack(input: { path: string; required?: boolean }): PackPreview | null;
  /** `sha256` is that of the preview: a pack that has changed since is refused. Takes a watch. */
  installPack(input: { path: string; sha256: string }): PackSummary;
  removePack(input: { name: string }): null;
  exportPack(input: { name: string; destination: string }): ExportedPack;
}
