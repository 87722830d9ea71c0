import type { BundleView } from './bundle-view.ts';
import type { ErrorReader, ErrorReading } from './error-reading.ts';
import type { Confidence, Evidence, Reference, Severity, State, Values } from './finding.ts';
import type { FieldPath } from './json.ts';
import type { Message, MessageKind } from './message.ts';
import type { Platform } from './platforms.ts';
import type { Component, ObjectRef, Resource } from './resource.ts';
import type { StepSource } from './steps.ts';
import type { Program } from './writers.ts';

/** Conditions on text. Literals ignore ASCII case; patterns are RE2, and their named groups become values. */
export interface TextCondition {
  all?: string[];
  any?: string[];
  unless?: string[];
  /** Must match. */
  pattern?: string;
  /** Need not match. The first to give a value wins. */
  capture?: string[];
}

/** Selects messages. It needs `all` or `any`, which the byte filter looks for before anything is decoded. */
export interface MessageMatcher extends TextCondition {
  in?: MessageKind[];
  /** A pattern that must match, in any case, the file's path, the origin or the kind of an object of the message. */
  from?: string;
  /** Conditions on the message together with the lines around it. */
  near?: TextCondition & { before?: number; after?: number };
  /** Fixed values, for what this wording implies. */
  set?: Record<string, string>;
  confidence?: Confidence;
}

/** What an analyzer wants found in logs, events and statuses. */
export interface Signal {
  match: MessageMatcher[];
  /** The values that tell one occurrence from another. Hits are also kept apart by the object they are about. */
  key?: string[];
  /** For a value that no pattern captured, the values to take instead, in order. */
  defaults?: Record<string, string[]>;
  /** The object that a hit is about: by default the first that its message names. */
  about?: AboutSpec;
  /** A `fallback` takes only messages that no other signal wants. `context` takes any. Neither explains them. */
  role?: 'fallback' | 'context';
  /** Count hits by the second, not the minute. */
  exactTimes?: boolean;
}

/** `name` and `namespace` are the names of values; by default those of the message's object of that kind. */
type AboutSpec = 'none' | { kind: string; name?: string; namespace?: string };

export interface Hit {
  message: Message;
  /** Captures, and such as `Pod.name`, `object.kind` and `origin.node`. */
  values: Values;
  confidence?: Confidence;
}

/** All hits of a signal that share a key and an object. */
export interface HitGroup {
  about: ObjectRef | undefined;
  /** The hit that tells most: the one with most captures, then the latest. */
  best: Hit;
  /** The first and last few hits, in order. */
  hits: Hit[];
  /** Exact. */
  count: number;
  firstTime: number | null;
  lastTime: number | null;
  /** The count of hits by the start of their minute. */
  times: Map<number, number>;
  /** The hits in each log, by the log's id. */
  spans: Map<number, LogSpan>;
  /** The resources whose status holds the message now, by their ids. */
  holders: number[];
}

export interface LogSpan {
  count: number;
  firstLine: number;
  lastLine: number;
  lastTime: number | null;
  /** The minutes that have a hit, counted from 1970. */
  minutes: Set<number>;
  /** The first line of each hit that has a time, packed as timeline/line-set.ts tells. */
  lines: number[];
}

export interface Verdict {
  state: State;
  reason: string;
  /** The snapshot shows it, and not only the timing of messages. */
  backed: boolean;
  /** The line that shows it. Asked for only if the verdict becomes a finding's. */
  cite?: () => Evidence;
}

export interface AnalyzerContext {
  bundle: BundleView;
  hitGroups: (signal: string) => HitGroup[];
  /** Whether it is still going on: by the state of its object first, then by whether its log went on without it. */
  judge: (hitGroup: HitGroup, about?: ObjectRef) => Verdict;
  /** Whether an earlier rule has a finding from what a resource's status says at this path. Rules of `symptom: state` run last. */
  isExplained: (resource: Resource, path: FieldPath) => boolean;
  errors: ErrorReader;
}

/** A finding before the engine fills in, masks, links and ranks it. `title`, `subject` and `cause` are templates. */
export interface Draft {
  /** With the rule's id, the finding's identity. Names, never wording. */
  key: string[];
  title: string;
  subject: string;
  cause: string;
  values: Values;
  /** The rule's own by default. */
  severity?: Severity;
  confidence: Confidence;
  verdict: Verdict;
  /** The objects that suffer from it. They link causes to symptoms. */
  about: ObjectRef[];
  /** By default that of its objects and messages. */
  cluster?: string;
  /** Where the fault lies, when that is not in the first of `about`. The finding's chain starts there. */
  fault?: { object: ObjectRef; state: string; evidence: Evidence };
  /** It names the cause, though its rule's other findings say only what fails. */
  knowsCause?: boolean;
  /** The programs that it says do not run. The last error in the log of one is its cause. */
  notRunning?: Program[];
  /** The inner error that it leads with. */
  error?: ErrorReading;
  /** Rules that say the same from a message. Their findings about the same workloads become part of this one. */
  replaces?: string[];
  /** Labels of the members; by default those of `about`, when there are several. */
  affected?: string[];
  /** Listed before the lines of `hit groups`. */
  evidence?: Evidence[];
  /** Gives evidence, the count and the times. */
  hitGroups?: HitGroup[];
  /** The count and times, where `hit groups` do not give them. */
  seen?: { count: number; firstTime: number | null; lastTime: number | null };
  steps: StepSource[];
}

/** Input without which a rule cannot judge. Listed as not checked when the product is seen and the input is not. */
export interface Need {
  /** Met by any resource of this kind. */
  kind?: string;
  /** Met by any log whose path or origin this pattern matches. */
  log?: string;
  missing: string;
  /** A read-only command that collects it. */
  collect: string;
  /** The command on platforms where it is another. Null where no command can collect it. */
  collectOn?: Partial<Record<Platform, string | null>>;
}

/** A small bundle: one pasted text, or files by path. */
export interface ExampleInput {
  text?: string;
  files?: Record<string, string>;
}

export interface Examples {
  /** Each must give a finding that is not resolved, unless `state` says so, and that has the `expect` values. */
  matches: (ExampleInput & { expect?: Record<string, string>; state?: State })[];
  /** Near misses. None may give a finding that is active or latent. */
  ignores: (string | ExampleInput)[];
}

/** What YAML rules and TypeScript analyzers both declare. */
export interface RuleMeta {
  id: string;
  severity: Severity;
  /** Breaks ties in ranking; higher first. Zero by default. */
  priority?: number;
  /** Rules whose findings fold under this one's, where their subjects are related. */
  explains?: string[];
  /** `cluster`: every subject in the cluster is related, as when etcd is down. */
  reach?: 'related' | 'cluster';
  /**
   * Says what fails but not why, so any related cause may explain it. `state`: it only repeats an object's status, so
   * another symptom may too.
   */
  symptom?: boolean | 'state';
  /** The component that is down for as long as this goes on. */
  down?: Component;
  /** What does not exist, by the names of values, where the message has not the API server's `kind "name" not found`. */
  missing?: { kind: string; name: string };
  /** Where the failure can occur. With the platform unknown, only these are offered as routes. */
  platforms?: Platform[];
  needs?: Need[];
  /** Where the message or the behaviour was verified: a repository and file, or a page. */
  source: string;
  references?: Reference[];
  examples: Examples;
}

/** A diagnosis that joins several resources or logs. The default export of a `*.analyzer.ts` file. */
export interface Analyzer extends RuleMeta {
  /** For lists of rules: what it finds, with no names. */
  title: string;
  /** For lists of rules: the cause and the remedy in a few sentences. */
  description: string;
  signals?: Record<string, Signal>;
  /** It takes what all other rules have left. */
  runsLast?: true;
  analyze(context: AnalyzerContext): Draft[];
}

type Prose = 'title' | 'subject' | 'cause' | 'steps';

/** What it leaves out is taken from the rule's YAML. */
export type CheckDraft = Omit<Draft, Prose> & Partial<Pick<Draft, Prose>>;

/**
 * Finds in the snapshot the failure that the YAML rule of the same id knows by its message, and replaces that rule's
 * findings about the same workloads. The default export of a `*.check.ts` file.
 */
export interface Check {
  id: string;
  /** Added to the rule's own. */
  examples: Examples;
  analyze(context: AnalyzerContext): CheckDraft[];
  /** More values for a finding that the YAML rule made, worked out from the snapshot. */
  valuesFor?(draft: Draft, bundle: BundleView): Values;
}
