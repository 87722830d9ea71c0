// The utility process: the engine runs here, so that neither its work nor its death stops the window.
import { fileURLToPath } from 'node:url';
import { builtInKnowledge } from '../compose.ts';
import { logUnexpected, startEngine } from '../engine/service/index.ts';
import { toReply } from '../hosting/reply.ts';
import type { UncheckedCall } from '../hosting/requests.ts';
import type { FromEngine, ProcessSettings, ToEngine } from './engine-messages.ts';

const engine = startEngine(
  {
    ...(JSON.parse(process.argv[2] ?? '{}') as ProcessSettings),
    workerFile: fileURLToPath(new URL('../worker.js', import.meta.url)),
    sideThreadFile: fileURLToPath(new URL('../side-thread.js', import.meta.url)),
    sampleDir: fileURLToPath(new URL('../sample-bundle', import.meta.url)),
  },
  () => Promise.resolve(builtInKnowledge),
);

async function handle(message: ToEngine): Promise<void> {
  if (message.type === 'close') {
    await engine.close();
    process.exit(0);
  }
  const reply = await toReply(() => (engine.call as UncheckedCall)(message.method, message.input));
  process.parentPort.postMessage({ id: message.id, reply } satisfies FromEngine);
}

process.on('uncaughtException', (error) => {
  console.error(logUnexpected(error, 'engine').message);
  process.exit(1);
});
process.parentPort.on('message', ({ data }) => void handle(data as ToEngine));
