/** One piece of the RE2 syntax that JavaScript reads the same way, on ASCII text. */
const TOKEN =
  /\\[dDwWsSbBnt]|\\[^A-Za-z\d]|\[\^?(?:\\[dDwWsSnt]|\\[^A-Za-z\d]|[^\]\\[])+\]|\(\?i?:|\(\?<[A-Za-z]\w*>|\((?!\?)|(?:\{\d+(?:,\d*)?\}|[*+?])\??|[^\\[\](){}]|\)/gy;
const REPEAT = /^(?:[*+?]|\{(\d+)(,?)(\d*)\})/;
// oxlint-disable-next-line no-control-regex
export const UNUSUAL = /[^ -~\n\t]/;

/** A character, a class, an assertion or a group, with how often it repeats. */
export interface RegexNode {
  /** For a group, its opening. */
  token: string;
  alternatives?: RegexNode[][];
  ignoresCase: boolean;
  /** As written. */
  repeat: string;
  min: number;
  max: number;
}

interface PatternTree {
  alternatives: RegexNode[][];
  /** Those of `m` and `s` that are set. */
  flags: string;
}

function setRepeat(node: RegexNode, token: string): void {
  const [sign, min, comma, max] = REPEAT.exec(token) ?? [];
  node.repeat = token;
  node.min = Number(min ?? sign === '+');
  if (min === undefined) node.max = sign === '?' ? 1 : Infinity;
  else node.max = comma ? Number(max || Infinity) : node.min;
}

/** Undefined for a pattern with syntax that only RE2 reads, or reads otherwise. */
export function treeOf(pattern: string): PatternTree | undefined {
  const [opening = '', options = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const body = pattern.slice(opening.length);
  const tokens = body.match(TOKEN) ?? [];
  if (tokens.join('') !== body || UNUSUAL.test(body)) return undefined;
  const root = { alternatives: [[]] as RegexNode[][], ignoresCase: options.includes('i') };
  const open: Pick<RegexNode, 'alternatives' | 'ignoresCase'>[] = [root];
  for (const token of tokens) {
    const group = open.at(-1);
    const nodes = group?.alternatives?.at(-1);
    if (!group || !nodes) return undefined;
    const { alternatives, ignoresCase } = group;
    if (token === ')') open.pop();
    else if (token === '|') alternatives?.push([]);
    else if (REPEAT.test(token)) {
      const last = nodes.at(-1);
      if (last?.repeat !== '') return undefined;
      setRepeat(last, token);
    } else {
      const node: RegexNode = { token, ignoresCase: ignoresCase || token === '(?i:', repeat: '', min: 1, max: 1 };
      nodes.push(node);
      if (token.startsWith('(')) open.push(Object.assign(node, { alternatives: [[]] }));
    }
  }
  return open.length === 1 ? { alternatives: root.alternatives, flags: options.replaceAll('i', '') } : undefined;
}

/** The one character that a piece stands for. */
export function characterOf({ token, alternatives }: RegexNode): string | undefined {
  return !alternatives && /^(?:[^.^$\n]|\\[^A-Za-z\d\n])$/.test(token) ? token.at(-1) : undefined;
}

const shortest = (literals: string[]): number => Math.min(...literals.map(({ length }) => length));

/** Beyond this many spellings, a run of literal text is ended rather than made longer. */
const MAX_SPELLINGS = 8;

/** Every text that a piece can match, if they are few. */
function spellingsOf(node: RegexNode): string[] | undefined {
  if (node.max > 1) return undefined;
  const character = characterOf(node)?.toLowerCase();
  const ofNodes = (nodes: RegexNode[]): string[] | undefined =>
    nodes.reduce((run: string[] | undefined, next) => run && joined(run, spellingsOf(next)), ['']);
  const each = node.alternatives?.map(ofNodes) ?? [character === undefined ? undefined : [character]];
  if (each.includes(undefined)) return undefined;
  return [...(each as string[][]).flat(), ...(node.min === 0 ? [''] : [])];
}

function joined(starts: string[], ends: string[] | undefined): string[] | undefined {
  if (!ends || starts.length * ends.length > MAX_SPELLINGS) return undefined;
  return starts.flatMap((start) => ends.map((end) => start + end));
}

/** A literal this long is rare enough, and fewer of them are better than longer ones. */
const worthOf = (literals: string[]): number => Math.min(16, shortest(literals));

/** Lists of literals. A text that matches these pieces holds a literal of each. */
function choicesOf(nodes: RegexNode[]): string[][] {
  const choices: string[][] = [];
  let run = [''];
  for (const node of nodes) {
    const spellings = spellingsOf(node);
    run = joined(run, spellings) ?? spellings ?? [''];
    choices.push(!spellings && node.alternatives && node.min > 0 ? requiredOfAny(node.alternatives) : run);
  }
  return choices;
}

function requiredOfAny(alternatives: RegexNode[][]): string[] {
  return alternatives.flatMap((nodes) =>
    choicesOf(nodes).reduce((best, choice) => (worthOf(choice) > worthOf(best) ? choice : best), ['']),
  );
}

/** Lists of literals, as `requiredLiterals` gives one. A text that matches holds a literal of each. */
export function literalChoices(pattern: string): string[][] {
  const [first, ...others] = treeOf(pattern)?.alternatives ?? [[]];
  return first && others.length === 0 ? choicesOf(first) : [requiredLiterals(pattern)];
}

/** Literals, with no line break, of which any ASCII text that matches holds one in some case. One may be empty. */
export function requiredLiterals(pattern: string): string[] {
  const tree = treeOf(pattern);
  return tree ? requiredOfAny(tree.alternatives) : [''];
}
