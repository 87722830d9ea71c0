import { expect, test } from 'vitest';
import { FileThread } from '../../../engine/workers/file-thread.ts';
import { writeTree } from '../../support/library.ts';

test('a file that hangs or ends its thread stops no other', async () => {
  const script = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ source }) => { while (source === 'hangs'); if (source === 'throws') throw new Error('broke'); parentPort.postMessage({ fault: source }); });`;
  const folder = writeTree({ 'reader.js': script, 'package.json': '{"type":"module"}' });
  const file = (source: string) => ({ source, bytes: new Uint8Array() });
  const options = { workerFile: `${folder}/worker.js`, entry: 'reader.js' };
  const [hasty, patient] = [new FileThread({ ...options, timeLimit: 50 }), new FileThread(options)];
  expect(await hasty.read(file('hangs'))).toEqual({ fault: 'Reading it took too long.' });
  expect([await patient.read(file('throws')), await patient.read(file('next'))]).toEqual([
    { fault: 'It could not be read: broke.' },
    { fault: 'next' },
  ]);
  await patient.close();
});
