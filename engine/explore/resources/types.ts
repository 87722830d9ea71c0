import type { Finding, Health, ObjectRef } from '../../model/index.ts';
import type { FieldChange } from './diff-fields.ts';

export interface ListedKind {
  kind: string;
  count: number;
  failing: number;
}

export interface ListedResource extends ObjectRef {
  id: number;
  health: Health;
}

/** Masked text, with the number to sort it by where it has one. */
export type Cell = string | { text: string; order: number };

export interface ResourceQuery {
  kind: string;
  /** Words that a row must hold, all of them, in any case. */
  filter?: string;
  /** `by` may be the index of a column. Without it, failing ones come first. */
  sort?: { by: 'name' | 'namespace' | 'cluster' | number; descending?: boolean };
  offset?: number;
  /** 200 by default. */
  limit?: number;
  /** `id` chooses among namesakes. */
  find?: ObjectRef & { id?: number };
}

export interface ResourceList {
  columns: string[];
  /** Those that any resource of the kind has. */
  places: ('cluster' | 'namespace')[];
  /** How many pass the filter. */
  count: number;
  offset: number;
  rows: (ListedResource & { cells: Cell[] })[];
  /** The index of `find` among those that pass, or -1. */
  found: number;
}

export interface Place {
  file: string;
  line: number;
}

interface ShownCondition {
  type: string;
  status: string;
  reason: string;
  message: string;
  since: number | null;
  polarity: 'good' | 'bad' | 'unknown';
  /** An entry of a history, which a later one replaced. */
  isPast: boolean;
}

export interface ShownEvent extends Place {
  text: string;
  isWarning: boolean;
  count: number;
  time: number | null;
  /** As a table printed it, where there is no time. */
  age: string | null;
}

/** Everything here is masked. */
export interface ResourceDetail extends ListedResource, Place {
  /** Read from a table or `describe` text. */
  partial: boolean;
  /** The resource whose field held it as a nested document. */
  heldBy: string | null;
  summary: { title: string; text: string }[];
  yaml: string;
  /** Nearest first; then the node that it runs on or became. `id` is null when the bundle lacks it. */
  related: (ObjectRef & { id: number | null; relation: 'owner' | 'node' })[];
  /** What its status says apart from conditions, such as why a container waits or last ended. */
  remarks: { field: string; text: string; time: number | null }[];
  conditions: ShownCondition[];
  /** Newest first. */
  events: ShownEvent[];
  logs: (Place & { label: string; lines: number; errors: number })[];
  findings: Pick<Finding, 'id' | 'title' | 'severity' | 'state'>[];
  /** The other copies. `before` is the copy's value and `after` this one's. */
  copies: (Place & { fields: FieldChange[] })[];
}

export interface OwnershipNode extends ObjectRef {
  /** Null for an owner that is named, but not in the bundle. */
  id: number | null;
  health: Health;
  /** What is wrong with a failing one. */
  reason: string;
  /** Failing resources below it. Health breaks at a failing node that has none. */
  failingBelow: number;
  /** Those with a failure come first. */
  children: OwnershipNode[];
}
