import { anchorOf } from '../match/anchors.ts';
import { capturesOf } from '../match/re2.ts';
import { escapeRegExp } from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { isMasked } from '../redact/secrets.ts';
import { PACK_BOUNDS } from '../rules/packs/bounds.ts';

const VARIABLE = '<*>';
const MAX_LITERALS = 3;
const MAX_CAPTURES = 4;
const TELLING_ANCHOR = 7;
/** Where a pattern's text is not the message's own: a field, a cut, a mask, or what a template would read. */
// oxlint-disable-next-line no-control-regex
const BREAKS = /<\*>| err="|\s[\w./-]+=|…|\[masked]|[{}]{2,}|[\0-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069]/;
const FILLER = /^(?:a|an|the|to|of|for|on|in|at|by|from|with|is|was|and|after|than|has|not|err|error)$/i;

interface Capture {
  name: string;
  pattern: string;
  value: string;
}

/** What stays the same each time that a message is logged, and what varies. */
interface StableText {
  literals: string[];
  captures: Capture[];
}

export const trimmed = (run: string): string => run.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '');

/** A pattern leaves out spaces and keys, so a run of it may stand in the message only in parts. */
function partsIn(text: string, run: string): string[] {
  const parts: string[] = [];
  for (const word of run.split(' ')) {
    const longer = `${parts.at(-1)} ${word}`;
    if (parts.length > 0 && text.includes(longer)) parts[parts.length - 1] = longer;
    else if (text.includes(word)) parts.push(word);
  }
  return parts;
}

function literalsOf(pattern: string, text: string): string[] {
  const runs = [...new Set(pattern.split(BREAKS).flatMap((run) => partsIn(text, trimmed(run)).map(trimmed)))];
  const byWorth = runs.toSorted((a, b) => anchorOf(b).length - anchorOf(a).length);
  const kept = byWorth
    .filter((run, index) => anchorOf(run).length >= (index === 0 ? PACK_BOUNDS.shortestAnchor : TELLING_ANCHOR))
    .slice(0, MAX_LITERALS);
  return runs.filter((run) => kept.includes(run));
}

function capturesIn(pattern: string, text: string): Capture[] {
  const captures: Capture[] = [];
  for (const run of pattern.split(VARIABLE).slice(0, -1)) {
    const before = run.split(' err="').at(-1) ?? '';
    const lead = /(?:[A-Za-z]+\W{1,3})?[A-Za-z]{2,}\W{1,3}$/.exec(before)?.[0];
    if (lead === undefined) continue;
    const word = lead.match(/[A-Za-z]+/g)?.findLast((it) => !FILLER.test(it)) ?? 'value';
    const stem = /^[A-Z]+$/.test(word) ? word.toLowerCase() : word.replace(/^./, (first) => first.toLowerCase());
    const name = captures.some((it) => it.name === stem) ? `${stem}${captures.length + 1}` : stem;
    const quote = /["']$/.exec(lead)?.[0];
    const source = `${escapeRegExp(lead)}(?<${name}>${quote ? `[^${quote}]+` : '[\\w./:@%+-]*[\\w%]'})`;
    const value = capturesOf(source, text)?.[name];
    const isVariable = value !== undefined && !pattern.includes(lead + value) && value.length <= 200;
    if (isVariable && !isMasked(value) && !captures.some((it) => it.value === value))
      captures.push({ name, pattern: source, value });
  }
  return captures.slice(0, MAX_CAPTURES);
}

export function stableTextOf(text: string): StableText {
  const pattern = patternOf(text);
  return { literals: literalsOf(pattern, text), captures: capturesIn(pattern, text) };
}
