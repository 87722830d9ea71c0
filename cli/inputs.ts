import { addAbortSignal } from 'node:stream';
import { type LocalInput, UserError } from '../engine/api/index.ts';
import { isRedirected, lacksKeyboard, upToCtrlZ } from './keyboard.ts';
import { tell } from './output.ts';

/** Paths as the command line gives them, where `-` is standard input. */
export function inputsOf(paths: string[], signal: AbortSignal): LocalInput[] {
  if (paths.filter((path) => path === '-').length > 1) throw new UserError('Standard input (-) can be read only once.');
  if (paths.includes('-') && lacksKeyboard && !isRedirected())
    throw new UserError('On Windows the app cannot read the keyboard: pipe the text in, or paste it into the window.');
  return paths.map((path) =>
    path === '-' ? { type: 'stream', name: 'stdin', bytes: readStdin(signal) } : { type: 'path', path },
  );
}

async function* readStdin(signal: AbortSignal): AsyncIterable<Buffer> {
  const stdin = addAbortSignal(signal, process.stdin);
  if (!stdin.isTTY) return yield* stdin;
  const isWindows = process.platform === 'win32';
  tell(`Paste the text, then press ${isWindows ? 'Ctrl-Z and Enter' : 'Ctrl-D'}.`);
  yield* isWindows ? upToCtrlZ(stdin) : stdin;
}
