import type { Volume } from '../volumes.ts';

export interface Job {
  format: '7z' | 'rar';
  volumes: Volume[];
  mostEntries: number;
  /** Counts the batches that are sent and not yet taken. The thread waits while there are too many. */
  unread: Int32Array;
}

export type Fault = 'checksum' | 'data' | 'cut' | 'encrypted' | 'method' | 'memory' | 'unreadable';

/** An item's content follows it, and then its fault, if it has one. */
export type Report =
  | { type: 'file' | 'folder' | 'symlink'; name: string }
  /** RAR has a link's target in its list, and 7z in its content. */
  | { type: 'link'; name: string; target: string; isHard: boolean }
  | { type: 'fault'; fault: Fault }
  /** Of the archive. With `isUnopened`, not even its list of files could be read. */
  | { type: 'failure'; fault: Fault; isUnopened: boolean };

export interface Batch {
  reports: (Report | Uint8Array)[];
  /** Of the archive's own bytes. */
  bytesRead: number;
  isLast: boolean;
}
