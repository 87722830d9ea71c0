// The utility process: the engine runs here, so that neither its work nor its death stops the window.
import { fileURLToPath } from 'node:url';
import { builtInKnowledge } from '../compose.ts';
import { createEngine, type Engine } from '../engine/service/engine.ts';
import { logUnexpected } from '../engine/system/error-log.ts';
import { toReply } from '../hosting/reply.ts';
import type { UncheckedCall } from '../hosting/requests.ts';
import type { EngineSettings, FromEngine, ToEngine } from './engine-messages.ts';

let engine: Engine | undefined;

/** Opened by the first call, so that a library that cannot be opened is an answer that the window can show. */
function openEngine(): Engine {
  engine ??= createEngine({
    ...(JSON.parse(process.argv[2] ?? '{}') as EngineSettings),
    knowledge: builtInKnowledge,
    workerFile: fileURLToPath(new URL('../worker.js', import.meta.url)),
    sideThreadFile: fileURLToPath(new URL('../side-thread.js', import.meta.url)),
    sampleDir: fileURLToPath(new URL('../sample-bundle', import.meta.url)),
  });
  return engine;
}

async function handle(message: ToEngine): Promise<void> {
  if (message.type === 'close') {
    await engine?.close();
    process.exit(0);
  }
  const reply = await toReply(() => (openEngine().call as UncheckedCall)(message.method, message.input));
  process.parentPort.postMessage({ id: message.id, reply } satisfies FromEngine);
}

process.on('uncaughtException', (error) => {
  console.error(logUnexpected(error, 'engine').message);
  process.exit(1);
});
process.parentPort.on('message', ({ data }) => void handle(data as ToEngine));
