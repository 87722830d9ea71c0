import type { FieldPath } from './json.ts';
import type { ObjectRef } from './resource.ts';

/** Who wrote a log. Every part is optional, as layouts tell different things. */
export interface Origin {
  cluster?: string;
  node?: string;
  namespace?: string;
  pod?: string;
  container?: string;
  /** The log is of an earlier run of the container. */
  previous?: boolean;
  /** A systemd unit or syslog tag, such as `kubelet`. */
  unit?: string;
  /** The BOSH deployment, instance (`group/id`) and job. */
  deployment?: string;
  instance?: string;
  job?: string;
}

export type Level = 'debug' | 'info' | 'warning' | 'error' | 'fatal';

/** `status` is any other text in a resource's status, or a table row. `log` includes terminal output. */
export type MessageKind = 'log' | 'event' | 'condition' | 'status';

/** Decoded text: the same failure reads the same from klog, JSON, a condition, an event or a paste. */
export interface Message {
  kind: MessageKind;
  /** Events and conditions read `Reason: message`; structured logs read `message key="value"`. */
  text: string;
  file: string;
  line: number;
  endLine: number;
  /** Epoch milliseconds. */
  time: number | null;
  /** Milliseconds before collection, where a table prints that instead of a time. */
  age?: number;
  level: Level | null;
  origin: Origin;
  /** What it is about, most direct first: its holder or involved object, then objects named in its fields. */
  objects: ObjectRef[];
  /** Above one for an event that was repeated. */
  count: number;
  /** The id of its log. */
  log?: number;
  /** Where a resource holds it. `line` is then the resource's first, and `quote` finds the field's own. */
  field?: { resource: number; path: FieldPath; current: boolean };
  /** The literal that a signal found in it, which a quotation keeps in view. */
  matched?: string;
}

/** A stretch of one file that is read as a log. Most files are one. */
export interface LogSource {
  id: number;
  file: string;
  line: number;
  endLine: number;
  origin: Origin;
  firstTime: number | null;
  lastTime: number | null;
}

/** What kubectl prints where it has no log to give. */
export const NO_LOG =
  /Error from server \((?:BadRequest|NotFound)\): (?:container|previous|pods) |\/containerLogs\/|^unable to retrieve container logs|^Request log error/;

export type ProblemLevel = 'error' | 'warning';
