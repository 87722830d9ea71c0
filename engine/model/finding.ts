import type { ObjectRef } from './resource.ts';

/** Worst first, as are the two lists below. */
export const SEVERITIES = ['critical', 'error', 'warning', 'info'] as const;
export const CONFIDENCES = ['confirmed', 'likely', 'possible'] as const;
export const STATES = ['active', 'latent', 'resolved'] as const;
export const RISKS = ['read-only', 'changes', 'disruptive', 'destructive'] as const;

export type Severity = (typeof SEVERITIES)[number];
export type Confidence = (typeof CONFIDENCES)[number];
export type State = (typeof STATES)[number];
export type Risk = (typeof RISKS)[number];

/** What users read for each state. JSON, flags and rules have the keys. */
export const STATE_NAMES: Record<State, string> = { active: 'active', latent: 'at risk', resolved: 'resolved' };

export const MAX_EVIDENCE = 20;

export interface Evidence {
  file: string;
  line: number;
  text: string;
  /** ISO 8601, UTC. */
  time: string | null;
}

export interface Reference {
  title: string;
  url: string;
}

/** What a template's `{{name}}` stands for. A missing value is unknown. */
export type Values = Record<string, string | undefined>;

export interface Step {
  text: string;
  /** Absent where a person must act or decide. */
  command?: string;
  runOn: string;
  risk: Risk;
  route: string | null;
  expect: string | null;
  placeholders: string[];
  /** The engineer wrote it, so its risk is not known. */
  unchecked?: true;
}

/** One object on the way from a cause to its harm. */
export interface ChainStep {
  /** Such as `Pod shop/web-0`. */
  object: string;
  /** What this object does to the one before it, such as `mounts` or `owns`. Null for the first. */
  relation: string | null;
  /** What is wrong with it, in a few words. */
  state: string;
  evidence: Evidence;
}

/** A finding as the JSON report gives it. */
export interface Finding {
  id: string;
  rule: string;
  /** The rule pack that it came from; null for a built-in rule. */
  pack: string | null;
  title: string;
  subject: string;
  affected: string[];
  severity: Severity;
  confidence: Confidence;
  state: State;
  /** Why the state is what it is, in one sentence. */
  stateReason: string;
  /** The line that shows that reason. */
  stateEvidence?: Evidence;
  causedBy: string | null;
  /** From the cause to the harm. Only where the bundle's objects show two steps or more. */
  chain?: ChainStep[];
  cause: string;
  /** What the error reader made of its message. Only where the finding rests on that. */
  error?: { operation: string | null; target: string | null; class: string | null; innermost: string };
  occurrences: number;
  firstSeen: string | null;
  lastSeen: string | null;
  evidence: Evidence[];
  /** Set only where the bundle holds several clusters or Directors. */
  cluster?: string;
  /** The platform that the steps are for, or null if it is unknown. Absent where they are the same on all. */
  platform?: string | null;
  steps: Step[];
  references: Reference[];
  /** What it did to the customer, where the engineer wrote that. */
  impact?: string;
  /** What the engineer decided about it. `detachedFrom` is the id of the cause that was found for it. */
  engineer?: { wrote?: true; headline?: true; detachedFrom?: string };
}

/** Keeps the command's template, so that masking a value or filling a placeholder quotes it afresh. */
export interface StoredStep extends Step {
  template?: { command: string; values: Values };
}

/** A finding with what is needed to rank and render it again. */
export interface StoredFinding extends Finding {
  steps: StoredStep[];
  about: ObjectRef[];
  /** A resource that is failing now bears it out. */
  backed: boolean;
  /** How many workloads and other objects fail because of it. */
  harm?: number;
  priority: number;
}

export function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
