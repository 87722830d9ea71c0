// The thread on which a window's imports run.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { builtInKnowledge } from '../compose.ts';
import { ServiceContext } from '../engine/context.ts';
import { serveJobs, type ThreadSettings } from '../engine/imports/job-thread.ts';

serveJobs(
  parentPort as MessagePort,
  new ServiceContext({ ...(workerData as ThreadSettings), knowledge: builtInKnowledge }),
);
