// Writes the peak memory of the whole process, in KiB, to descriptor 3. Plain JavaScript, so that it adds nothing to it.
import { readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

// On Linux, maxRSS is never below what the parent held when it started this process.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : String(process.resourceUsage().maxRSS);

if (isMainThread) process.on('exit', () => writeSync(3, peak()));
