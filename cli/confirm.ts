import { createInterface } from 'node:readline/promises';
import { UserError } from '../engine/api/index.ts';
import { lacksKeyboard } from './keyboard.ts';
import { printable } from './output.ts';

/** Throws unless the person at the terminal agrees, or `--yes` was given. */
export async function confirm(
  question: string,
  yes: boolean | undefined,
  signal: AbortSignal,
  done = 'deleted',
): Promise<void> {
  if (yes) return;
  if (lacksKeyboard)
    throw new UserError(`On Windows the app cannot read the keyboard, so nothing was ${done}: add --yes.`);
  if (!process.stdin.isTTY) throw new UserError(`There is no terminal to ask on, so nothing was ${done}: add --yes.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  try {
    const ended = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
    const answer = await Promise.race([terminal.question(`${printable(question)} [y/N] `, { signal }), ended]);
    if (!/^y(es)?$/i.test(answer.trim())) throw new UserError(`Nothing was ${done}.`);
  } finally {
    terminal.close();
  }
}
