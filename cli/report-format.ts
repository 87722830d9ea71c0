import { extname } from 'node:path';
import { tell } from './output.ts';

export type FileFormat = 'text' | 'json' | 'markdown' | 'html';

export const FORMAT_HELP = 'by default, chosen by the extension of --output, otherwise text';

const BY_ENDING: Record<string, FileFormat> = { '.html': 'html', '.htm': 'html', '.md': 'markdown', '.json': 'json' };

export const formatOfFile = (output = ''): FileFormat => BY_ENDING[extname(output).toLowerCase()] ?? 'text';

/** For a format that was left to the file's name. */
export function warnOfPdf(output = ''): void {
  if (extname(output).toLowerCase() === '.pdf')
    tell(`${output} will contain plain text. For a PDF, use Report in the window, or print the HTML report.`);
}
