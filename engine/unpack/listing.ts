import type { Member } from './member.ts';

/** Disk paths are bytes, since a name need not be UTF-8. */
export type ListedFile = { type: 'file'; name: string; diskPath: Buffer; size: number };
export type Listed =
  | ListedFile
  | Exclude<Member, { type: 'file' }>
  | { type: 'unreadable'; name: string; error: unknown };

export interface Listing {
  items: Listed[];
  bytes: number;
}
