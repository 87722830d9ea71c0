import type { FieldChange } from '../../explore/resources/diff-fields.ts';
import type { StoredBundle } from '../../library/types.ts';
import type { Evidence, ObjectRef, Severity, State } from '../../model/index.ts';

/** What became of the objects of a finding, or of the hosts and pods that logged it. Each is a label such as `Node wk-1`. */
export interface ComparedObjects {
  remaining: string[];
  /** Only the later bundle says this of them. */
  added: string[];
  /** They still fail, but in another way. */
  changed: string[];
  /** The later bundle could not have shown it of them. */
  unchecked: string[];
  recovered: string[];
  /** They no longer exist, and nothing took their place. */
  removed: string[];
}

export interface ComparedFinding {
  id: string;
  rule: string;
  title: string;
  severity: Severity;
  state: State;
  objects: ComparedObjects;
  /** Why the other bundle could not have shown it, in one sentence. */
  doubt?: string;
}

export interface GoneFinding extends ComparedFinding {
  /** `over`: the later bundle shows it ended. `unchecked`: it lacks the input, so its absence proves nothing. */
  basis: 'over' | 'absent' | 'unchecked';
}

export interface ResourceChange extends ObjectRef {
  change: 'added' | 'removed' | 'changed';
  fields: FieldChange[];
  moreFields: number;
}

export interface Comparison {
  before: StoredBundle;
  after: StoredBundle;
  /** Reasons to trust it less, each a sentence. */
  cautions: string[];
  /** `changed` has earlier findings whose objects still fail, but in another way. */
  findings: { new: ComparedFinding[]; gone: GoneFinding[]; still: ComparedFinding[]; changed: ComparedFinding[] };
  /** Null where the product was not seen. */
  versions: { product: string; before: string | null; after: string | null }[];
  resources: ResourceChange[];
  moreResources: number;
  /** Errors that only the later bundle logs, most frequent first. */
  patterns: { pattern: string; count: number; evidence: Evidence }[];
  morePatterns: number;
}
