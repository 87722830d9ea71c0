import type { Evidence, RedactionLevel, Report } from '../model/index.ts';

interface CaseDetails {
  id: string;
  customer: string;
  notes: string;
  resolution: string;
}

/** What the engineer made of a finding or unexplained pattern, whose id `about` is. */
export interface Review {
  about: string;
  verdict: 'confirmed' | 'dismissed';
  reason: string;
}

export interface EngineerNote {
  /** The id of a finding or unexplained pattern; null for a note on the whole bundle or on what is no longer found. */
  about: string | null;
  text: string;
  /** The finding or pattern of an earlier analysis that it was written on. The title is null where it was not kept. */
  writtenOn?: { rule: string | null; title: string | null };
  /** The verdict on that earlier one, for which `text` is the reason. It is no verdict on `about`. */
  verdict?: Review['verdict'];
}

interface PinnedLine {
  file: string;
  line: number;
  text: string;
  comment: string;
}

/** The lines around cited ones that the engineer has asked for. */
export interface ContextRequest {
  /** On each side. */
  lines: number;
  /** By default, the leading evidence of each finding, and each pinned line. */
  around?: Pick<Evidence, 'file' | 'line'>[];
}

/** The lines around a cited one. */
export interface Surroundings {
  file: string;
  line: number;
  /** Of the cited line, whose quoted text has lost it. */
  indent: number;
  before: string[];
  after: string[];
}

/** What the library knows of one bundle beyond its analysis. Nothing here comes from another case. */
export interface Casework {
  case: CaseDetails | null;
  verdicts: Review[];
  notes: EngineerNote[];
  pins: PinnedLine[];
  context: Surroundings[];
}

/** A finding or unexplained pattern that is not in the report. Its id tells nothing of it. */
interface LeftOut {
  id: string;
  type: 'finding' | 'pattern';
  dismissed: boolean;
}

/** The JSON report with the fields that an export adds. */
export interface CaseReport extends Report, Partial<Casework> {
  tool?: { name: string; version: string };
  redaction?: RedactionLevel;
  /** How many findings the engineer left out. */
  omitted?: number;
  leftOut?: LeftOut[];
}
