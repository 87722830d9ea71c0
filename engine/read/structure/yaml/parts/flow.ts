import { closingQuote } from '../../../logs/json-fields.ts';
import type { Built } from '../general.ts';
import { Collection, keyIn } from './collection.ts';
import { readScalar } from './scalar.ts';
import type { Read, Source } from './source.ts';

/** A colon needs no space after a key that is quoted. */
const SIGN = /[?:](?=[\s,[\]{}])|:(?<=["'\]}]\s*:)/y;
const PROPERTY = /[&!*][^\s,[\]{}]*/y;
const PLAIN_END = /[,[\]{}]|:[\s,[\]{}]|\s#/g;
const ANCHOR = /(?:^|\s)&(\S+)\s*(?:!\S*\s*)?$/;
const NO_KEY = /^(?:\s|#.*\n|[&!]\S*\s)*$/;
const UNENDED = 'unexpected end of the stream within a flow collection';

/** Just past the scalar, comment, property or sign that starts here. */
function tokenEnd(source: Source, at: number): number {
  const { text } = source;
  const char = text.charAt(at);
  if (' \t\n,[]{}'.includes(char) || source.match(SIGN, at)) return at + 1;
  if ('&!*'.includes(char)) return at + (source.match(PROPERTY, at)?.length ?? 1);
  if (char === '#') return text.indexOf('\n', at) + 1 || text.length;
  if (char === '"') return closingQuote(text, at + 1) + 1 || text.length;
  if (char === "'") {
    let end = text.indexOf("'", at + 1);
    while (end >= 0 && text[end + 1] === "'") end = text.indexOf("'", end + 2);
    return end + 1 || text.length;
  }
  PLAIN_END.lastIndex = at + 1;
  return PLAIN_END.exec(text)?.index ?? text.length;
}

/** A long `[…]` or `{…}`, cut at its commas. */
export function readFlow(source: Source, start: number, depth: number): Read {
  const { text, partLength } = source;
  const collection = new Collection(source, text[start] === '[', start, depth);
  const frame = (run: string): string => (collection.isList ? `[${run}\n]\n` : `{${run}\n}\n`);
  let [run, entry] = [start + 1, start + 1];
  /** Where the current entry's last collection or quoted scalar starts. */
  let inner = -1;
  let open = 0;

  /** Reads the entry's value apart, and gives the offset after it. */
  function addLarge(scalarEnd: number): number | undefined {
    const head = text.slice(entry, inner);
    if (collection.isList ? !NO_KEY.test(head) : !/:\s*$/.test(head.replaceAll(/(?:^|\s)[&!]\S*/g, '')))
      return undefined;
    collection.addRun(run, entry - 1, frame);
    run = entry;
    const key = collection.isList ? undefined : keyIn(source, frame(head), entry);
    if (key === undefined && !collection.isList) return undefined;
    const line = source.lineAt(entry + (/^(?:\s|#.*)*/.exec(head)?.[0].length ?? 0));
    const anchor = ANCHOR.exec(head)?.[1];
    if (anchor !== undefined) source.anchor(anchor, null);
    const { built, end }: { built?: Built; end: number } =
      open > 0
        ? readFlow(source, inner, depth + 1)
        : { built: readScalar(source, inner, scalarEnd, -1), end: scalarEnd };
    if (!built) return undefined;
    if (anchor !== undefined) source.anchor(anchor, built);
    collection.addLarge(key, line, built);
    return end;
  }

  // After an entry that was read apart, only a comma or the end may come.
  let isAdded = false;
  for (let at = start + 1; at < text.length;) {
    const char = text.charAt(at);
    const closes = char === ']' || char === '}';
    if (open === 0 && (closes || char === ',')) {
      if (isAdded || closes || at - run > partLength) {
        if (!isAdded) collection.addRun(run, at, frame);
        run = at + 1;
      }
      if (closes && (char === ']') !== collection.isList)
        source.refuse('missed comma between flow collection entries', at);
      if (closes) return { built: collection.built, end: at + 1 };
      [entry, inner, isAdded] = [++at, -1, false];
      continue;
    }
    if (isAdded && !' \t\n#'.includes(char)) source.refuse('missed comma between flow collection entries', at);
    if (open === 0 && '[{"\''.includes(char)) inner = at;
    if (char === '[' || char === '{') open++;
    else if (closes) open--;
    at = tokenEnd(source, at);
    if (inner < 0 || at - inner <= partLength || (open === 0 && char !== '"' && char !== "'")) continue;
    const end = addLarge(at);
    inner = -1;
    if (end !== undefined) [at, open, isAdded] = [end, 0, true];
  }
  return source.refuse(UNENDED, text.length);
}
