// Compares what kubectl prints for a cluster with what it prints for a bundle of that cluster. See docs/lab.md.
import { checkInIsolation, exitWith } from '../isolate.ts';
import { compareWithApiServer } from './api-server.ts';
import { compareWithLiveCluster } from './live.ts';

if (process.argv.includes('--live')) exitWith(await compareWithLiveCluster());
await checkInIsolation(compareWithApiServer);
