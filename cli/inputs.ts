import { addAbortSignal } from 'node:stream';
import { UserError } from '../engine/api/index.ts';
import { isCaseFile } from '../engine/cases/case-file/detect.ts';
import type { Input } from '../engine/unpack/entry.ts';
import { isRedirected, lacksKeyboard, upToCtrlZ } from './keyboard.ts';
import { tell } from './output.ts';

/** Paths as the command line gives them, where `-` is standard input. */
export function inputsOf(paths: string[], signal: AbortSignal): Input[] {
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

export async function refuseCaseFiles(paths: string[]): Promise<void> {
  for (const path of paths) {
    if (await isCaseFile(path)) throw new UserError(`${path} is an exported case: use "bundlescope import".`);
  }
}
