import type { NoticeCode } from '../../model/index.ts';

export type TicketKind = 'mail' | 'outlook' | 'office' | 'html' | 'pdf';

export interface TicketFile {
  kind: TicketKind;
  bytes: Uint8Array;
}

export interface Attachment {
  name: string;
  bytes: Uint8Array;
}

/** Plain data, as it crosses threads. */
export interface Ticket {
  /** Line by line, as it was pasted. */
  text: string;
  attachments?: Attachment[];
  /** Those in the text that could be screenshots. */
  pictures?: number;
  /** Anything else that was not read. `what` follows the file's path. */
  loss?: { code: NoticeCode; what: string };
}
