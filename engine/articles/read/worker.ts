import { serveFiles } from '../../workers/file-thread.ts';
import { readArticle } from './formats.ts';

serveFiles(readArticle);
