import { type Analysis, type Diagnosis, type Finding, rank, type StoredFinding } from '../../model/index.ts';
import type { Library } from '../library.ts';
import { detached } from './detach.ts';
import { decisionsOf } from './store.ts';
import type { Decision, Decisions, OwnFinding } from './types.ts';

/** What stands for the rule of a finding that the engineer wrote. */
const OWN_RULE = 'engineer/own-finding';

function asFinding({ id, title, cause, impact, severity, confidence, state, steps, lines }: OwnFinding): StoredFinding {
  return {
    id,
    rule: OWN_RULE,
    pack: null,
    title,
    subject: 'Written by the engineer',
    affected: [],
    severity,
    confidence,
    state,
    stateReason: 'Bundlescope has not checked it.',
    causedBy: null,
    cause,
    ...(impact && { impact }),
    occurrences: 1,
    firstSeen: null,
    lastSeen: null,
    evidence: lines.map(({ file, line, text, removed }) =>
      removed
        ? { file: `${file}:${line} (removed from the bundle)`, line: 0, text, time: null }
        : { file, line, text, time: null },
    ),
    // Nobody has judged the risk, so no program may take a step for read-only.
    steps: steps.map((step) => ({
      ...step,
      runOn: '',
      risk: 'changes',
      route: null,
      expect: null,
      placeholders: [],
      unchecked: true,
    })),
    references: [],
    engineer: { wrote: true },
    about: [],
    backed: false,
    priority: 0,
  };
}

/** A decision passes to what the same rule finds in its finding's place, but not to another rule's claim. */
export function targetsOf({ kind, about, writtenOn }: Decision, findings: readonly Finding[]): string[] {
  if (findings.some(({ id }) => id === about)) return [about];
  const heirs = findings.filter(({ id, rule }) => rule === writtenOn?.rule && writtenOn.successors.includes(id));
  return heirs.slice(0, kind === 'headline' ? 1 : undefined).map(({ id }) => id);
}

/** Moves the engineer's headline, with its symptoms, before findings that are in rank order. */
export function chosenFirst<T extends Finding>(ranked: T[]): T[] {
  const tree = new Set<string | null>();
  for (const { id, causedBy, engineer } of ranked) if (engineer?.headline || tree.has(causedBy)) tree.add(id);
  return ranked.toSorted((a, b) => Number(tree.has(b.id)) - Number(tree.has(a.id)));
}

export function overlay(analysis: Analysis, { ownFindings, decisions }: Decisions): Diagnosis {
  if (ownFindings.length + decisions.length === 0) return analysis;
  const all = [...analysis.findings, ...ownFindings.map(asFinding)];
  const placed = decisions.map((it) => ({ ...it, targets: targetsOf(it, all) }));
  const headline = placed.find(({ kind }) => kind === 'headline')?.targets[0];
  const marked = all.map((it): StoredFinding =>
    it.id === headline ? { ...it, engineer: { ...it.engineer, headline: true } } : it,
  );
  // A symptom that is made the headline is thereby detached too.
  const parts = detached({ ...analysis, findings: marked }, new Set(placed.flatMap(({ targets }) => targets)));
  const lapsed = placed
    .filter(({ targets }) => targets.length === 0)
    .map(({ kind, writtenOn }) => ({ kind, title: writtenOn?.title ?? null }));
  return {
    ...analysis,
    ...parts,
    findings: chosenFirst(rank(parts.findings)),
    ...(lapsed.length > 0 && { lapsedDecisions: lapsed }),
  };
}

/**
 * The one place where the engineer's decisions meet the engine's analysis. All that shows or judges a diagnosis reads
 * the result, and it is never stored. `library` is null for a bundle that is not saved.
 */
export function decided(library: Library | null, analysis: Analysis): Diagnosis {
  return library ? overlay(analysis, decisionsOf(library, analysis.bundle.id)) : analysis;
}
