import type { Decisions, OwnFinding, OwnLine, OwnWords } from '../library/decisions/types.ts';

type Places = Pick<OwnLine, 'file' | 'line'>[];

/** `finding` is an id, a unique prefix of one, or a rule with one finding. */
export interface DecisionsApi {
  getDecisions(input: { bundle: string }): Decisions;
  /** By default it cites every pinned line, and becomes the headline. */
  addOwnFinding(
    input: Partial<OwnWords> & { bundle: string; title: string; cause: string; lines?: Places; headline?: boolean },
  ): OwnFinding;
  /** A field that is left out keeps its value. */
  changeOwnFinding(input: Partial<OwnWords> & { bundle: string; finding: string; lines?: Places }): OwnFinding;
  /** Its notes stay, on the bundle. Gives what it was. */
  removeOwnFinding(input: { bundle: string; finding: string }): OwnFinding;
  /** Null leaves the headline to the ranking again. */
  setHeadline(input: { bundle: string; finding: string | null }): null;
  /** A detached symptom is a root cause of its own. */
  setDetached(input: { bundle: string; finding: string; detached: boolean }): null;
}
