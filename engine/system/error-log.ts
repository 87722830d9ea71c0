import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { version } from '../../package.json';
import { codeOf, messageOf, UserError } from '../model/index.ts';
import { makePrivateFolder } from './disk.ts';

const MAX_LOG_BYTES = 1_000_000;
const FRAME = /^ {4}at .*(?::\d+:\d+|<anonymous>|native|index \d+)\)?$/;

/** Where in the program it happened. A message may quote the bundle, so none is ever written. */
function traceOf(error: unknown, depth = 0): string[] {
  if (!(error instanceof Error) || depth > 4) return [];
  const stack = error.stack ?? '';
  const messageAt = stack.indexOf(error.message);
  // Without the message's end, a line of it could pass for a frame.
  const frames =
    messageAt < 0
      ? []
      : stack
          .slice(messageAt + error.message.length)
          .split('\n')
          .slice(1);
  const kind = [error.name, codeOf(error)].filter((word) => /^\w+$/.test(word)).join(' ');
  return [kind, ...frames.filter((line) => FRAME.test(line)), ...traceOf(error.cause, depth + 1)];
}

/** Gives a UserError back as it is. Anything else is a fault of ours: it is logged, and the result says where. */
export function logUnexpected(error: unknown, doing: string): UserError {
  if (error instanceof UserError) return error;
  const folder = process.env.BUNDLESCOPE_LOGS || envPaths('bundlescope', { suffix: '' }).log;
  const file = join(folder, 'errors.log');
  const header = `${new Date().toISOString()} Bundlescope ${version}, Node ${process.versions.node}, ${process.platform} ${process.arch}: ${doing}`;
  let where = `details, with nothing from the bundle, are in ${file}`;
  try {
    makePrivateFolder(folder);
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(file, `${file}.old`);
    appendFileSync(file, `${[header, ...traceOf(error)].join('\n')}\n\n`, { mode: 0o600 });
  } catch {
    where = `the log ${file} could not be written`;
  }
  const [gist = ''] = messageOf(error).split('\n');
  return new UserError(`Unexpected error (${gist.slice(0, 200)}); ${where}.`, { cause: error });
}
