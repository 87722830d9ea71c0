export interface TypesetLine {
  line: number;
  text: string;
  kinds: string[];
}

const TYPOGRAPHIC = /[“”„‘’–—]/;
/** In Shift JIS or a Cyrillic code page, the first byte of a word may be that of such a character in Windows-1252. */
const UNDECODED_WORD = /[“”„‘’–—]+\ufffd/g;
const STRAIGHT_STRING = /"(?:[^"\\]|\\.)*"|(?<=[:=[,-] *)'[^']*'/g;
const COMMENT = /(?:^|\s)(?:#|\/\/).*/;
/** Where a key or a value begins or ends. Inside a plain YAML value, a quotation is only text. */
const AS_QUOTE =
  /(?:^\s*(?:[-–—]\s+)?|[=:[{(,]\s*|^\s*(?:resource|data|variable|output|module|provider)\s+)[“”„‘’]|^[^"]*[=:]\s*"[^"]*[“”]\s*,?\s*$/;
const AS_SYNTAX = /^\s*[–—]+(?:\s+\S.*)?\s*$/;
const IN_RELEASE = /v\d+\.\d+\.\d+-*[–—]+-*vmware/;
const LIKE_CONFIG = /^\s*(?:[-–—] |[-–—]+\s*$|[#{}[\]]|\S+\s*=|[“"]?[\w./-]+[”"]?:(?:\s|$))/;
const FEWEST_CONFIG_LINES = 0.7;

function kindsIn(text: string): string[] {
  const code = text.replace(STRAIGHT_STRING, '""').replace(COMMENT, '');
  const hasQuotes = AS_QUOTE.test(code);
  const hasDashes = AS_SYNTAX.test(code) || IN_RELEASE.test(text.replace(COMMENT, ''));
  return [...(hasQuotes ? ['curly quotes'] : []), ...(hasDashes ? ['long dashes'] : [])];
}

/** The lines where a typographic character stands for syntax. Prose has none, unless its name says that it is configuration. */
export function typesetLines(lines: string[], isConfig: boolean): TypesetLine[] {
  const found = lines.flatMap((text, index) => {
    const kinds = TYPOGRAPHIC.test(text) ? kindsIn(text.replace(UNDECODED_WORD, '\ufffd')) : [];
    return kinds.length > 0 ? [{ line: index + 1, text, kinds }] : [];
  });
  if (isConfig || found.length === 0) return found;
  const filled = lines.filter((text) => text.trim() !== '');
  return filled.filter((text) => LIKE_CONFIG.test(text)).length >= filled.length * FEWEST_CONFIG_LINES ? found : [];
}
