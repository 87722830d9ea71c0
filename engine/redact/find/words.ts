import { matchAt, type Span } from '../spans.ts';

/** One argument of a command, without the quotes around it. */
export interface Word extends Span {
  text: string;
  /** Its bounds are marked, so it is no word of a sentence. */
  isQuoted: boolean;
}

const MAX_WORDS = 400;

/** What parts two arguments: in a shell, a process's `cmdline`, an audit record, and a list in JSON, Python or YAML. */
// oxlint-disable-next-line no-control-regex
const GAP =
  /(?:[ \t\0]{1,200}(?:\\\r?\n[ \t]{0,200})?(?:a\d{1,3}=)?)(?![\r\n])|\]?,\s{0,200}(?:"?args"?: ?\[\s{0,200})?(?=[bu]?["'])|, (?=\S)|\]?\r?\n(?:[ \t]{0,200}args:[ \t]*(?:\r?\n|\[))?(?:[ \t]{0,200}- |(?<=\[))/y;
const QUOTED = /[bu$]?(?:"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}')(?=[\s,;|&)\]}]|["'][\s,}\]]|["']?$)/y;
/** An open quote belongs to the word only if it is closed. A quote that ends the word ends the command's own string. */
// oxlint-disable-next-line no-control-regex
const BARE =
  /(?!["'][^"'\n]{0,200}["']:|[#&][\sA-Z][a-z\s]*\s)(?:\[masked\]|[^\s\0"'|;&,\]\\]|\\[^\s"nt]|[,\]|;&](?![\s\0"'|&,\]]|$)|'[^'\s,][^'\n]{0,500}'|"[^"\s,][^"\n]{0,500}"){1,2000}/y;

/** The arguments that follow the word which ends at `from`, up to the end of the command. */
export function wordsAfter(text: string, from: number): Word[] {
  const words: Word[] = [];
  let at = from + (matchAt(text, /["']/y, from)?.length ?? 0);
  while (words.length < MAX_WORDS) {
    const gap = matchAt(text, GAP, at);
    if (gap === undefined) break;
    at += gap.length;
    const quoted = matchAt(text, QUOTED, at);
    const written = quoted ?? matchAt(text, BARE, at);
    if (written === undefined) break;
    const [start, end] = quoted ? [at + quoted.search(/["']/) + 1, at + quoted.length - 1] : [at, at + written.length];
    words.push({ start, end, text: text.slice(start, end), isQuoted: quoted !== undefined || gap === '\0' });
    at += written.length;
  }
  return words;
}
