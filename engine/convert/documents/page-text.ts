import { decodeBuffer } from 'encoding-sniffer';
import { wholeText } from '../../read/text/text-block.ts';

/** An HTML page states its encoding. Word and Outlook write theirs in the code page of Windows. */
export function pageText(bytes: Buffer): string {
  return wholeText(Buffer.from(decodeBuffer(bytes, { defaultEncoding: 'utf-8' })), 'bytes');
}
