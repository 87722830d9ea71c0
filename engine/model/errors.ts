/** A failure that the user can put right. Its message is one sentence that names the cause. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

const REASONS: [codes: RegExp, reason: string][] = [
  [/^(ENOENT|ENOTDIR)$/, 'it does not exist'],
  [/^(EACCES|EPERM|SQLITE_(PERM|CANTOPEN|READONLY))/, 'permission is denied'],
  [/^EROFS$/, 'the disk is read-only'],
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_WRITE)$/, 'the disk is full'],
  [/^(EIO|SQLITE_IOERR)/, 'the disk reported an error'],
  [/^(EISDIR|ENOTEMPTY)$/, 'it is a folder'],
  [/^EEXIST$/, 'something with that name already exists'],
  [/^ELOOP$/, 'its links form a loop'],
  [/^ENAMETOOLONG$/, 'its name is too long'],
  [/^(EMFILE|ENFILE)$/, 'too many files are open'],
  [/^(ENOMEM|SQLITE_NOMEM|ERR_WORKER_OUT_OF_MEMORY)$/, 'there is not enough memory'],
  [/^(EBUSY|ETXTBSY|SQLITE_(BUSY|LOCKED))/, 'another program has it open'],
  [/^(ENODEV|ENXIO|ESTALE)$/, 'it is on a device or a share that does not answer'],
  [/^EADDRINUSE$/, 'it is in use'],
  [/^(ECONNRESET|EPIPE)$/, 'the connection was closed'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'its stored data is damaged'],
  [/^SQLITE_/, 'its stored data is not in the format that this version expects'],
];

/** Why the system or SQLite refused, in plain words. Their own messages name calls, tables and working files. */
function systemReasonOf(error: unknown): string | undefined {
  if (!(error instanceof Error && 'code' in error)) return undefined;
  const code = String(error.code);
  const known = REASONS.find(([codes]) => codes.test(code))?.[1];
  return known ?? ('syscall' in error ? `the system refused it (${code})` : undefined);
}

/** Fit to show, alone or after a colon. */
export function messageOf(error: unknown): string {
  return systemReasonOf(error) ?? (error instanceof Error ? error.message : String(error));
}

export function cannotWrite(what: string, cause: unknown): UserError {
  const reason = messageOf(cause).replace('it does not exist', 'its folder does not exist');
  return new UserError(`${what} cannot be written: ${reason}.`, { cause });
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export const isFull = (error: unknown): boolean =>
  /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_WRITE)$/.test(codeOf(error));
