import { fstatSync } from 'node:fs';

const CTRL_Z = 0x1a;

/** Bundlescope.exe is a windowed program. Windows gives it a pipe or a file as its input, but never the console's keys. */
export const lacksKeyboard = process.platform === 'win32' && process.versions.electron !== undefined;

/** Whether standard input is a pipe or a file. */
export function isRedirected(): boolean {
  try {
    return !fstatSync(0).isCharacterDevice();
  } catch {
    return false;
  }
}

/** Node passes a Windows console's Ctrl-Z on as a character, and would wait for ever. */
export async function* upToCtrlZ(typed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of typed) {
    const end = chunk.indexOf(CTRL_Z);
    yield end < 0 ? chunk : chunk.subarray(0, end);
    if (end >= 0) return;
  }
}
