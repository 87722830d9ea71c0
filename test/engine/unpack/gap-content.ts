import { tar } from '../../support/archives.ts';

/** Numbered lines, so that a line made of two is none of them. They compress well, which keeps the fixtures small. */
export const numberedLog = (name: string, lines: number) =>
  Array.from({ length: lines }, (_, line) => `${name} ${line} ${'is ready '.repeat(20 + (line % 7))}${line}\n`).join(
    '',
  );

export const LOG = numberedLog('all', 3000);
export const FILES = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [`logs/${index}.log`, numberedLog(`f${index}`, 90 + 7 * index)]),
);
export const TAR = tar(FILES);
