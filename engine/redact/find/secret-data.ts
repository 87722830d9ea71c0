import { endOfLine, groupSpans, matchAt, type Span } from '../spans.ts';
import { holdsNoSecret } from '../vocabulary.ts';
import { indentedBlock, readValue } from './values.ts';

const SECRET_TYPE = String.raw`(?:Opaque|[a-z.-]+\.(?:io|sh)/[\w.-]+)`;
const SECRET_FIELD = new RegExp(String.raw`^(?:"?kind"?: *["']?Secret["']?|"?type"?: *["']?${SECRET_TYPE}["']?),?\s*$`);
const SECRET_NEARBY = new RegExp(String.raw`"kind": ?"Secret(?:List)?"|"type": ?"${SECRET_TYPE}"`);

/** The fields of one mapping, as far as they have been read. */
interface Mapping {
  column: number;
  isSecret: boolean;
  data: Span[];
}

function entryValues(text: string, block: Span): Span[] {
  const spans: Span[] = [];
  for (let at = block.start + 1; at < block.end;) {
    const indent = matchAt(text, / */y, at)?.length ?? 0;
    const key = matchAt(text, /["']?[\w.-]+["']?:[ \t]*/y, at + indent) ?? '';
    const lineEnd = endOfLine(text, at);
    const value = readValue(text, at + indent + key.length, 'line');
    const written = text.slice(value.start, value.end);
    if (!/^[|>][+-]?\d?$/.test(written) && !holdsNoSecret(written)) spans.push(value);
    const rest = key === '' ? { start: lineEnd, end: lineEnd } : indentedBlock(text, lineEnd, indent);
    spans.push(rest);
    at = rest.end + 1;
  }
  return spans;
}

/** YAML and indented JSON. kubectl sorts keys, so `data` comes before the `kind` that makes it secret. */
function findIndented(text: string): Span[] {
  const blocks: Span[] = [];
  const open: Mapping[] = [];
  const closeFrom = (column: number): void => {
    for (let last = open.at(-1); last && last.column >= column; last = open.at(-1)) {
      open.pop();
      if (last.isSecret) for (const block of last.data) blocks.push(block);
    }
  };
  let dataEnd = 0;
  for (const { 0: line, 1: lead = '', index } of text.matchAll(/^( *(?:- )?)\S.*/gm)) {
    const column = lead.length;
    const content = line.slice(column);
    closeFrom(lead.endsWith('- ') || content.startsWith('---') ? column : column + 1);
    if (open.at(-1)?.column !== column) open.push({ column, isSecret: false, data: [] });
    const mapping = open.at(-1);
    if (!mapping) continue;
    if (SECRET_FIELD.test(content)) mapping.isSecret = true;
    const data = index < dataEnd ? null : /^"?(data|stringData)"?: *(?:\{ *)?$/.exec(content);
    if (!data) continue;
    const block = indentedBlock(text, endOfLine(text, index), column);
    (data[1] === 'stringData' ? blocks : mapping.data).push(block);
    // A ConfigMap's data may hold a Secret's manifest, but not without end.
    if (open.length > 8) dataEnd = block.end;
  }
  closeFrom(0);
  return blocks.flatMap((block) => entryValues(text, block));
}

/** JSON on one line, as in `last-applied-configuration`, a patch or an audit log. */
function findInline(text: string): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(/"?\b(data|stringData)"?: ?\{/g)) {
    const values: Span[] = [];
    let at = match.index + match[0].length;
    for (let key; (key = matchAt(text, /,? ?"?[\w.-]+"?: ?(?!\{)/y, at));) {
      const value = readValue(text, at + key.length, 'word');
      values.push(value);
      at = value.end + Number(value.quoted);
      if (!value.quoted && text.charAt(at) !== ',') break;
    }
    if (values.length === 0) continue;
    const ownKind = /^\}, ?(?:"immutable": ?\w+, ?)?"kind": ?"(\w+)"/.exec(text.slice(at, at + 80))?.[1];
    const written = values.map(({ start, end }) => text.slice(start, end));
    const isEncoded =
      written.every((value) => value.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(value)) &&
      written.some((value) => /=|[a-z\d][A-Z]/.test(value));
    const isSecret = ownKind
      ? ownKind === 'Secret'
      : isEncoded || SECRET_NEARBY.test(text.slice(Math.max(0, match.index - 1500), at + 200));
    if (isSecret || match[1] === 'stringData')
      values.forEach((value, index) => holdsNoSecret(written[index] ?? '') || spans.push(value));
  }
  return spans;
}

/** Every value in a Secret's `data` and `stringData`, whatever its key. */
export function findSecretData(text: string): Span[] {
  if (!/data"?:/i.test(text)) return [];
  const printedByGo = groupSpans(text, /\bData:map\[string\]\[\](?:byte|uint8)\{((?:[^{}\n]|\{[^{}\n]*\}){1,2000})/dg);
  return [...(text.includes('\n') ? findIndented(text) : []), ...findInline(text), ...printedByGo];
}
