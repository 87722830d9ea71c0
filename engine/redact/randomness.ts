/**
 * How surprising each letter is after another, in bits, in the words of this project's rules, code and docs. A row has
 * one hex digit for each of a to z, and one for the end of the word.
 */
const SURPRISE = [
  'a544975a4a6353b4b3436788696', // a
  '37882ba646b28738b4574bbb5b4', // b
  '3b5739935b44882794635bbb7b5', // c
  '5876296a3a967758b6596aab7b1', // d
  '4843667979a55495833596758b3', // e
  '4bb8349b28b49b39b55449ab6b4', // f
  '5bab29754ab76558b4475b8b881', // g
  '37972bb93abb6b39b5756bbb6a3', // h
  '6644455bab845246a54395b8b66', // i
  '4bbb2bbbbbbbbb1b6b3b3bbbbb8', // j
  '5877295b4ba6b597b837498b7b2', // k
  '389528ba3b938a38b95557ab5a3', // l
  '25772b9b3a965733bb58698b9b3', // m
  '494435395a777657a843669a793', // n
  '6655866b69644255b35545587b5', // o
  '39773a864b739b34a35457aa8b3', // p
  'bbbbbbbbbbb5bbbbbbbb0bbbbb4', // q
  '476528794b676648b544568b5b3', // r
  '6a5938a54b677855984359796b1', // s
  '3a5928a43b869948b445697a6a2', // t
  '5455476b5aa44264b333abb9bb6', // u
  '3b481bab2b88594bbb7bb9bab95', // v
  '3b783bb33bb7a43ab45bbbb9bb3', // w
  '4b3b47b64bb7bb82bbb2bbb8662', // x
  '686a59bb5bb84554b845b87bb61', // y
  '3bbb17bb3bb6bb3bbb4b5bbb6b3', // z
  '45344565576545547434565a88b', // the start of a word
].map((row) => Array.from(row, (digit) => parseInt(digit, 16)));

const EDGE = 26;
const PIECES = /[A-Z]{2,}s(?![a-z])|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const PIECE_BITS = 2.5;
/** A longer run is judged by its start. */
const JUDGED = 200;

/** Terms whose digits are part of the word. */
const TERMS =
  /[Kk][38][Ss]|[Vv]\d{1,2}(?:(?:[Aa]lpha|[Bb]eta)\d)|[Xx]509(?:v3)?|I[Pp][Vv][46]|ipv[46]|(?:[Ss]ha|SHA|[Aa]es|AES)(?:128|256|384|512)|[Ii]nt(?:32|64)|[Bb]ase64|[Ee]2[Ee]|O?[Aa]uth2|x86|TLS1[0-3]|(?<=[a-z])V\d$|[Ii]p6/g;

export function withoutTerms(text: string): string {
  return text.replace(TERMS, 'Term');
}

function bitsAsWord(piece: string): number {
  if (piece.charCodeAt(0) <= 57) return 3 + 3.5 * piece.length;
  let bits = 0;
  let last = EDGE;
  for (let at = 0; at < piece.length; at++) {
    const letter = (piece.charCodeAt(at) | 32) - 97;
    bits += SURPRISE[last]?.[letter] ?? 0;
    last = letter;
  }
  bits += SURPRISE[last]?.[EDGE] ?? 0;
  // An abbreviation may have any letters.
  const isShort = piece.length <= (/^[A-Z]+$/.test(piece) ? 5 : 3);
  const asAbbreviation = isShort ? 5 + 4.7 * piece.length : Infinity;
  return PIECE_BITS + Math.min(bits, asAbbreviation);
}

function bitsAsWords(text: string): number {
  return (text.match(PIECES) ?? []).reduce((sum, piece) => sum + bitsAsWord(piece), 0);
}

/** By how many bits a run of letters and digits is likelier to come from a generator than from words. Words are below zero. */
export function randomness(run: string): number {
  const text = withoutTerms(run.slice(0, JUDGED));
  const symbols = (/[a-z]/.test(text) ? 26 : 0) + (/[A-Z]/.test(text) ? 26 : 0) + (/\d/.test(text) ? 10 : 0);
  return bitsAsWords(text) - text.length * Math.log2(Math.max(symbols, 2));
}

/** The same for a token that may be base64, whose signs then part nothing. Names have dashes and slashes, but no plus. */
export function randomnessAsBase64(token: string): number {
  const text = withoutTerms(token.slice(0, JUDGED));
  const signs = (text.match(/[+/_-]/g) ?? []).reduce((sum, sign) => sum + (sign === '+' ? 10 : 3), 0);
  return bitsAsWords(text) + signs - text.length * Math.log2(62);
}
