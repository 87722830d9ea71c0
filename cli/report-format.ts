import { extname } from 'node:path';

export type FileFormat = 'text' | 'json' | 'markdown' | 'html';

export const FORMAT_HELP = 'by default, as the name of --output says, or else text';

const BY_ENDING: Record<string, FileFormat> = { '.html': 'html', '.htm': 'html', '.md': 'markdown', '.json': 'json' };

export function formatOfFile(output = ''): FileFormat {
  return BY_ENDING[extname(output).toLowerCase()] ?? 'text';
}
