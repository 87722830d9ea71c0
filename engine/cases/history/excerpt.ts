import { shorten } from '../../diagnose/shorten.ts';
import { UserError } from '../../model/index.ts';
import { maskLines } from '../../redact/lines.ts';
import type { BundleStore } from '../../store/store.ts';

const MAX_LINE_LENGTH = 2000;

export function excerptOf(
  store: BundleStore,
  { file, line, around, near }: { file: string; line: number; around: number; near?: string },
): Excerpt {
  const totalLines = store.files().find(({ path }) => path === file)?.lines;
  if (totalLines === undefined) throw new UserError(`The bundle has no file ${file}.`);
  if (line > totalLines) throw new UserError(`${file} has ${totalLines} lines of text, so it has no line ${line}.`);
  const firstLine = Math.max(1, line - around);
  const mask = store.masker();
  // Masked first: a cut through a secret would leave a part that nothing recognises.
  const lines = maskLines(store.textFile(file), firstLine, Math.min(totalLines, line + around), mask).map(
    (text, index) => fitted(text, firstLine + index === line ? near : undefined),
  );
  return { firstLine, lines, totalLines };
}

function fitted(text: string, near = ''): string {
  if (text.length <= MAX_LINE_LENGTH) return text;
  // Evidence is decoded and the line is not, so look for runs that no escaping changes, longest first.
  const runs = (near.match(/[\w .:/=-]{4,}/g) ?? []).sort((a, b) => b.length - a.length);
  return shorten(
    text,
    runs.find((run) => text.includes(run)),
    MAX_LINE_LENGTH,
  );
}

export interface Excerpt {
  firstLine: number;
  /** Secrets are masked. A very long line is shortened. */
  lines: string[];
  totalLines: number;
}
