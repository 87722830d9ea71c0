import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { UserError } from '../../engine/api/index.ts';
import { READY_LINE } from '../../hosting/launch.ts';
import type { Cli } from '../cli.ts';
import { findElectron, hasDisplay, sandboxArguments } from './find-electron.ts';

function windowCommand(cli: Cli): [file: string, ...args: string[]] | undefined {
  // In the packaged app this very process is Electron, run as Node.
  if (process.versions.electron) return [process.execPath];
  const electron = findElectron();
  return electron ? [electron, cli.builtFile('electron/main.js')] : undefined;
}

/** Runs the desktop window until it is closed. If there can be no window, says why. */
export async function runWindow(cli: Cli, paths: string[]): Promise<{ unavailable?: string }> {
  if (!hasDisplay()) return { unavailable: 'there is no display' };
  const command = windowCommand(cli);
  if (!command) return { unavailable: 'Electron is not installed' };

  const [file, ...args] = command;
  const child = spawn(file, [...args, ...sandboxArguments(), ...cli.globalArguments, ...paths], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let ready = false;
  let complaint = '';
  createInterface(child.stdout).on('line', (line) => (ready ||= line === READY_LINE));
  // Chromium logs much that is harmless, so only its last word is kept, without the prefix.
  createInterface(child.stderr).on('line', (line) => (complaint = line.replace(/^\[.*?\] /, '').trim() || complaint));
  cli.signal.addEventListener('abort', () => child.kill());

  const failure = await new Promise<string | undefined>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('close', (code, signal) => resolve(code === 0 ? undefined : complaint || `${signal ?? `exit ${code}`}`));
  });
  if (failure === undefined || cli.signal.aborted) return {};
  if (ready) throw new UserError(`The window closed unexpectedly (${failure}).`);
  return { unavailable: `Electron could not start (${failure})` };
}
