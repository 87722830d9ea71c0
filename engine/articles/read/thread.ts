import { FileThread } from '../../workers/file-thread.ts';
import type { readArticle, Reading } from './formats.ts';

export function articleThread(workerFile: string | null): FileThread<Parameters<typeof readArticle>[0], Reading> {
  return new FileThread({
    workerFile,
    entry: 'article-reader.js',
    read: async (file) => (await import('./formats.ts')).readArticle(file),
  });
}
