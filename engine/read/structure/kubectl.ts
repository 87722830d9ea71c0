import { type KindName, kindNamed } from './kinds.ts';

export interface KubectlCommand {
  verb: string;
  /** Null when it asks for several kinds, or for one that we do not know. */
  kind: KindName | null;
  /** The words after the verb that are not options. */
  operands: string[];
  namespace?: string;
  container?: string;
  previous: boolean;
  /** By the name that was typed; empty for one that takes no value. */
  options: ReadonlyMap<string, string>;
  /** The words of the shell's line before the program, and from the first pipe, redirection or comment on. */
  before: string[];
  after: string[];
}

const PROGRAM = /^(?:.*[/\\.])?(?:kubectl|oc)(?:\.exe)?$|^(?:k|kc)$/;
const TAKES_VALUE =
  /^(?:-[nclofLsv]|--(?:namespace|container|kubeconfig|context|cluster|user|server|token|as|as-group|chunk-size|label-columns|certificate-authority|client-certificate|client-key|selector|field-selector|output|sort-by|tail|since|since-time|request-timeout|limit-bytes|max-log-requests|for|types))$/;

export function parseKubectl(command: string | null): KubectlCommand | null {
  const all = (command ?? '').split(/\s+/).map((word) => word.replaceAll(/["']/g, ''));
  const start = all.findIndex((word) => PROGRAM.test(word));
  // The output of a chain cannot be put down to one of its commands.
  if (start < 0 || all.findLastIndex((word) => PROGRAM.test(word) && word.length > 2) > start) return null;
  const options = new Map<string, string>();
  const words: string[] = [];
  let index = start + 1;
  for (; index < all.length; index++) {
    const word = all[index] ?? '';
    if (/^(?:[|;&#]|\d?>)/.test(word)) break;
    const [, name, value] = /^(--[\w-]+(?==)|-[nco](?=.))=?(.*)/.exec(word) ?? [];
    if (name) options.set(name, value ?? '');
    // For `logs` it means follow, and names no file.
    else if (word === '-f' && words[0] === 'logs') continue;
    else if (word.startsWith('-')) options.set(word, TAKES_VALUE.test(word) ? (all[++index] ?? '') : '');
    else if (word !== '') words.push(word);
  }
  const nameAt = (short: string, long: string): string | undefined => {
    const value = options.get(short) ?? options.get(long) ?? '';
    // Not a shell variable or a placeholder.
    return /^[a-z0-9][a-z0-9-]*$/.test(value) ? value : undefined;
  };
  const [verb = '', ...operands] = words;
  const resource = verb === 'get' || verb === 'describe' ? (operands[0]?.split('/')[0] ?? '') : '';
  return {
    verb,
    kind: resource.includes(',') ? null : kindNamed(resource),
    operands,
    namespace: options.has('-A') || options.has('--all-namespaces') ? undefined : nameAt('-n', '--namespace'),
    container: nameAt('-c', '--container'),
    previous: (options.get('-p') ?? options.get('--previous') ?? 'false') !== 'false',
    options,
    before: all.slice(0, start),
    after: all.slice(index),
  };
}

function wordsOfFile(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/(?:\.txt|\.out|\.json|\.ya?ml|\.\d)$/, '');
  return /(?:^|[_. ])(?:kubectl|oc)[_ ](.*)/.exec(name)?.[1];
}

/** Like `commandOfFile`, but it drops no word, so that a name or a selector still shows. */
export function wholeCommandOfFile(path: string): string | null {
  const words = wordsOfFile(path)
    ?.replace(/^--kubeconfig_.*?_(?=get_|describe_|-)/, '')
    .replace(/(?:___|--)all[_-]namespaces(?:_true)?/, ' -A')
    .replaceAll(/__(?=[Ao](?:_|$))/g, ' -')
    .replaceAll('_', ' ');
  return words === undefined ? null : `kubectl ${words}`;
}

/** sosreport and crashd name a file after the command that printed it, with `_` for spaces and punctuation. */
export function commandOfFile(path: string): string | null {
  const rest = wordsOfFile(path);
  const words = rest?.split(/[_ ]/) ?? [];
  const verb = words.findIndex((word) => word === 'get' || word === 'describe');
  if (rest === undefined || verb < 0) return null;
  // crashd turns dashes into underscores as well, so where a namespace's name ends cannot be told.
  const namespace = /(?:^|[_ ])(?:--namespace|-n)[_ ]([a-z0-9-]+)/.exec(rest)?.[1];
  const resource = words.slice(verb + 1).find((word, index, after) => {
    const isValue = /^(?:--namespace|-?n|-?o)$/.test(after[index - 1] ?? '') || after[index - 1] === '';
    return !isValue && kindNamed(word) !== null;
  });
  return ['kubectl', words[verb], resource, namespace && `-n ${namespace}`].filter(Boolean).join(' ');
}
