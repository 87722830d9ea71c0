import { parentPort } from 'node:worker_threads';
import { answer, type Request } from './answer.ts';

parentPort?.on('message', (request: Request) => {
  void answer(request).then((reading) => parentPort?.postMessage(reading));
});
