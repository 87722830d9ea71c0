import type { Confidence, DecisionKind, Severity, State } from '../../model/index.ts';
import type { WrittenOn } from '../types.ts';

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
