import type { Level } from '../../model/index.ts';

// PROBLEM_HINTS must hit each of the words for a warning or worse.
const WORDS: Record<Level, string[]> = {
  debug: ['debug', 'dbg', 'trace'],
  info: ['info', 'notice', 'note'],
  warning: ['warning', 'warn'],
  error: ['error', 'err', 'severe'],
  fatal: ['fatal', 'panic', 'dpanic', 'critical', 'crit', 'alert', 'emerg', 'emer'],
};

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const BY_WORD = new Map<string, Level>();
for (const level of ['debug', 'info', 'warning', 'error', 'fatal'] as const) {
  for (const word of WORDS[level]) {
    for (const form of [word, capitalised(word), word.toUpperCase()]) BY_WORD.set(form, level);
  }
}

export function levelOfWord(word: string | undefined): Level | null {
  return BY_WORD.get(word ?? '') ?? null;
}

/** klog's and etcd's one-letter levels. */
export function levelOfLetter(letter: string | undefined): Level | null {
  switch (letter) {
    case 'I':
    case 'N':
      return 'info';
    case 'E':
      return 'error';
    case 'W':
      return 'warning';
    case 'F':
    case 'C':
      return 'fatal';
    case 'D':
    case 'T':
      return 'debug';
    default:
      return null;
  }
}

const BY_PRIORITY: Level[] = ['fatal', 'fatal', 'fatal', 'error', 'warning', 'info', 'info', 'debug'];

export function levelOfPriority(priority: number): Level | null {
  return BY_PRIORITY[priority] ?? null;
}

const INFO = 6;

/** A journal or a forwarder gives all of a program's output the priority of information, which then tells nothing. */
export function levelOfSent(priority: number, isOutput: boolean): Level | null {
  return isOutput && priority === INFO ? null : levelOfPriority(priority);
}
