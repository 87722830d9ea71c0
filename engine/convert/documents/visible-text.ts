import { terminalSafe } from '../../model/index.ts';

/** Without what a screen would not show, and a shell would still act on. */
export function visibleText(text: string): string {
  return terminalSafe(text.replace(/\r\n?|[\f\u2028\u2029]/g, '\n'))
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Zs}/gu, ' ');
}
