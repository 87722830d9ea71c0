import type { Exit } from '../shell.ts';
import type { Kubectl } from './served.ts';

/** An age under three hours moves on between the two commands, and so do the widths of the columns beside it. */
const YOUNG_AGE = /(?<![\w.:/-])(?:\d{1,3}s|\dm\d\d?s|\d{1,3}m(?=$| {2}| ago| \(x|\)))(?![\w/])/gm;
const SHOWN_LINES = 6;

export function comparable(command: string, { code, stdout, output }: Exit): string[] {
  if (code !== 0) return [`exit ${code}`, ...output.split('\n').filter((it) => !it.startsWith('Warning:'))];
  const isExact = /^logs |-o (?:yaml|json|name)/.test(command);
  return (isExact ? stdout : stdout.replace(YOUNG_AGE, 'AGE').replace(/ +/g, ' ').replace(/ $/gm, '')).split('\n');
}

/** How the two outputs of a command differ, if they do. */
export function differenceOf(command: string, cluster: Exit, bundle: Exit): string[] {
  const [expected, got] = [comparable(command, cluster), comparable(command, bundle)];
  if (expected.join('\n') === got.join('\n'))
    return cluster.code === 0 && cluster.stdout === '' ? [`kubectl ${command}\n  printed nothing to compare`] : [];
  const only = (lines: string[], others: string[], mark: string): string[] => {
    const shared = new Set(others);
    return lines.flatMap((it) => (shared.has(it) ? [] : `  ${mark} ${it.slice(0, 300)}`)).slice(0, SHOWN_LINES);
  };
  const lines = [...only(expected, got, 'cluster:'), ...only(got, expected, 'bundle: ')];
  return [
    [`kubectl ${command}`, ...(lines.length > 0 ? lines : ['  the same lines, in another order or number'])].join('\n'),
  ];
}

/** What a command on the bundle must end with, what it must print, and what it must not. */
export type Expectation = [command: string, code: number, prints: RegExp, never?: RegExp];

export async function unmet(kubectl: Kubectl, expectations: Expectation[]): Promise<string[]> {
  const failures: string[] = [];
  for (const [command, wanted, prints, never] of expectations) {
    const { code, output } = await kubectl(command);
    if (code !== wanted || !prints.test(output) || never?.test(output))
      failures.push(
        `kubectl ${command}\n  should end with ${wanted} and print ${prints}, but ended with ${code}:\n${output.slice(-1500)}`,
      );
  }
  return failures;
}
