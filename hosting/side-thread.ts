// The thread on which a window's imports, or its long answers, are worked out.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { builtInKnowledge } from '../compose.ts';
import { createEngine } from '../engine/service/engine.ts';
import { serveRequests, type ThreadSettings } from '../engine/service/side-thread.ts';

const engine = createEngine({ ...(workerData as ThreadSettings), knowledge: builtInKnowledge });
serveRequests(parentPort as MessagePort, engine);
