import type { Confidence, DecisionKind, Severity, State } from '../model/index.ts';
import type { WrittenOn } from './history.ts';

/** What the engineer types for a finding of their own. */
export interface OwnWords {
  title: string;
  cause: string;
  /** What it did to the customer. May be empty. */
  impact: string;
  severity: Severity;
  confidence: Confidence;
  state: State;
  steps: { text: string; command?: string }[];
}

export interface OwnLine {
  file: string;
  line: number;
  /** With secrets masked. */
  text: string;
  /** Its file has left the bundle, so the quotation is all that remains. */
  removed?: true;
}

export interface OwnFinding extends OwnWords {
  id: string;
  lines: OwnLine[];
  createdAt: string;
}

export interface Decision {
  kind: DecisionKind;
  /** The id of a finding. */
  about: string;
  writtenOn?: WrittenOn;
  createdAt: string;
}

/** What the engineer has laid over a bundle's diagnosis, oldest first. */
export interface Decisions {
  ownFindings: OwnFinding[];
  decisions: Decision[];
}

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
