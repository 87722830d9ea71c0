import { serveFiles } from '../../workers/file-thread.ts';
import { readTicket } from './read.ts';

serveFiles(readTicket);
