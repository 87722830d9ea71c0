const LONGEST_NAME = 4096;
/** Control characters, line separators, and the marks that reorder text on screen. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LITTER = /(?:^|\/)(?:__MACOSX(?:\/|$)|\._[^/]*$|\.DS_Store$)/;

/** Tar and Linux state no encoding. Latin-1 keeps names apart that UTF-8 would join, and with them two folders' files. */
export function decodeName(bytes: Buffer, start = 0, end = bytes.length): string {
  const text = bytes.toString('utf8', start, end);
  return text.includes('\ufffd') ? bytes.toString('latin1', start, end) : text;
}

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '_');
}

export function isAbsoluteName(name: string): boolean {
  return /^(?:[A-Za-z]:)?[\\/]/.test(name);
}

/** A backslash parts folders, but not in systemd's escapes, as in `var-lib-kubelet-pods-a\x2db.mount`. */
export function withSlashes(name: string): string {
  return name.replace(
    /\\(?!x(?:2[\da-f]|3[a-f]|40|5[b-e]|7[b-e]|[c-f][\da-f](?=\\x))|(?<=\\x[\da-f]{2}\\)x[89ab][\da-f])/g,
    '/',
  );
}

/** The parts of a name from any system, without its root. `..` is kept. */
export function segmentsOf(name: string): string[] {
  const path = printable(name.slice(-LONGEST_NAME)).replace(/^(?:\.\/|[A-Za-z]:[\\/])/, '');
  // Where slashes part the folders, a backslash is a character like any other.
  return (path.includes('/') ? path : withSlashes(path))
    .split('/')
    .filter((segment) => segment !== '' && segment !== '.');
}

/** A relative path that cannot climb out of its archive. */
export function cleanName(name: string): string {
  const kept: string[] = [];
  for (const segment of segmentsOf(name)) {
    if (segment === '..') kept.pop();
    else kept.push(segment);
  }
  return kept.join('/') || 'unnamed';
}

/** What macOS adds to folders and archives. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

const AFTER_GAP = / ?\(after gap \d+\)/;

/** What follows a gap is a file of its own, so that no line, record or object is put together across the gap. */
export const afterGap = (number: number): string => `(after gap ${number})`;
export const isAfterGap = (path: string): boolean => AFTER_GAP.test(path);
/** The file that this is a later part of. */
export const beforeGap = (path: string): string => path.replace(AFTER_GAP, '');

export class UniquePaths {
  private readonly uses = new Map<string, number>();

  /** The second `a/x.log` becomes `a/x (2).log`, so that its ending still tells its kind. */
  claim(wanted: string): string {
    let path = wanted;
    let count = this.uses.get(wanted) ?? 1;
    while (this.uses.has(path)) {
      const dot = wanted.indexOf('.', wanted.lastIndexOf('/') + 2);
      const cut = dot < 0 ? wanted.length : dot;
      path = `${wanted.slice(0, cut)} (${++count})${wanted.slice(cut)}`;
    }
    this.uses.set(path, 1);
    if (count > 1) this.uses.set(wanted, count);
    return path;
  }
}
