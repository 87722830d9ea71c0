import { layersOf } from './layers.ts';
import { brief, tidy } from './tidy.ts';

const MAX_INNERMOST = 170;
const MAX_OPERATION = 110;
/** These make an operation long, and tell a reader nothing. */
const IDS = /\([\da-f-]{32,36}\)|(?<=[\da-f]{12})[\da-f]{20,}/g;

const JOINT =
  /: +|(?<=^Error):(?=\S)|; caused by: |(?:[,.;] | with )(?:[Ee]rr(?:or)?|Root cause|[Rr]eason|Details?)(?:: +| ?= ?)|; nested exception is | \(Caused by (?=[A-Z])| ---> |, which (?:is|was) caused by /;
const GRPC_STATUS = /rpc error: code = (\w+) desc = ?/g;
/** These wrap every error of a program, and say nothing of this one. */
const BOILERPLATE =
  /^\W*(?:(?:un(?:handled|expected|known|caught) |reconciler? |rpc |fatal |internal |runtime |an? |command )?(?:errors?|err|exception|fatal|panic|warning|failed|failure)(?: occurred| \d+)?|Exception in thread .*|Error from server.*|transport|connection error|desc = .*|ServerFaultCode|ParseErr|Task \S+ result|Stderr|Output|Error syncing pod, skipping|Unknown|Internal|unknown|)\W*$/i;
const FAILS = /\b(?:fail(?:ed|s|ure|ing)?|unable|cannot|can't|could ?not|couldn't|errors?|problem|exception)\b/i;
/** `Creating VM` and `reading the key` name an operation too. */
const DOING = /^\W*(?:while )?(?!Nothing|Missing|Warning|String|Pending|Using)[A-Za-z]+ing(?: |$)(?!(?:is|was|has)\b)/i;
const THROWN = /^(?:[\w$]+(?:\.|::))*([A-Z][\w$]*(?:Error|Exception|Fault))$/;
/** An event's or a condition's reason. */
const REASON = /^(?:[A-Z][a-z]+){2,8}$/;
/** A name, a number or a path: something that tells this error from others of its kind. */
const HAS_SUBJECT = /["'`/\d_]|\w[.-]\w/;

export interface Chain {
  /** All layers, without stack frames and other fields. */
  text: string;
  operation: string | undefined;
  innermost: string;
}

const isWrapper = (link: string): boolean => BOILERPLATE.test(link) || FAILS.test(link) || DOING.test(link);

/** Where the innermost error starts: after the last link that only says what failed. */
function startOfInnermost(links: string[]): number {
  const last = links.findLastIndex((it) => !BOILERPLATE.test(it));
  const outer = links.slice(0, Math.max(0, last)).findLastIndex((it) => isWrapper(it) || THROWN.test(it));
  if (THROWN.test(links[outer] ?? '')) return outer;
  const rest = links.slice(outer + 1).join(': ');
  const standsAlone = rest.length >= 32 || (rest.length >= 20 && HAS_SUBJECT.test(rest));
  return standsAlone || BOILERPLATE.test(links[outer] ?? '') ? outer + 1 : outer;
}

/** A chain ends with its cause, so where it is too long it is the start that goes. */
function innermostOf(links: string[]): string {
  const kept = links.slice(-MAX_INNERMOST).map((it) => THROWN.exec(it)?.[1] ?? it);
  while (kept.length > 1 && BOILERPLATE.test(kept.at(-1) ?? '')) kept.pop();
  while (kept.join(': ').length > MAX_INNERMOST && kept.slice(1).join(': ').length >= 40) kept.shift();
  return brief(tidy(kept.join(': ')), MAX_INNERMOST);
}

/** Follows an error from what was being done down to why it failed. */
export function chainOf(error: string): Chain {
  const layers = layersOf(error);
  const links = layers
    .flatMap((it) => it.replace(GRPC_STATUS, 'rpc error: ').split(JOINT))
    .map((it) => it.trim())
    .filter(Boolean);
  const isSaying = (link: string): boolean => !BOILERPLATE.test(link) && !THROWN.test(link) && !REASON.test(link);
  const inner = startOfInnermost(links);
  const last = links.findLastIndex(isSaying);
  // A short error borrows the link before it, unless that one is the operation.
  const first = links.findIndex((it, at) => at <= inner && at < last && isSaying(it) && FAILS.test(it));
  const start = first === inner && !HAS_SUBJECT.test(links[first] ?? '') ? inner + 1 : inner;
  const outer = links.slice(0, start).filter(isSaying);
  const operation = outer.find(isWrapper);
  const innermost = innermostOf(links.slice(start));
  return {
    text: layers.join(': '),
    operation: operation && brief(tidy(operation.replace(IDS, '')), MAX_OPERATION),
    innermost: innermost || brief(tidy(error.trim().split('\n')[0] ?? ''), MAX_INNERMOST),
  };
}
