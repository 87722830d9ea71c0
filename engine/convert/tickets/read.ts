import { messageOf } from '../../model/index.ts';
import { encodingOf } from '../../read/text/encoding.ts';
import { wholeText } from '../../read/text/text-block.ts';
import { orDamaged } from '../documents/damaged.ts';
import { pageText } from '../documents/page-text.ts';
import { asTyped } from './prose.ts';
import type { Ticket, TicketFile } from './ticket.ts';

/** An editor may have saved a mail again, in UTF-16 or with other line ends. */
function asWritten(mail: Buffer): Buffer {
  const encoding = encodingOf(mail);
  return encoding === 'bytes' ? mail : Buffer.from(wholeText(mail, encoding));
}

/** Each library is loaded by the first file that needs it. */
async function read({ kind, bytes: given }: TicketFile): Promise<Ticket> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  switch (kind) {
    case 'mail':
      return orDamaged('mail', async () => (await import('./mail.ts')).readMail(asWritten(bytes)));
    case 'outlook':
      return orDamaged('Outlook mail', async () => (await import('./outlook.ts')).readOutlook(bytes));
    case 'office':
      return orDamaged('Word document', async () => (await import('./word.ts')).readWord(bytes));
    case 'pdf':
      return orDamaged('PDF', async () => (await import('./pdf.ts')).readPdf(bytes));
    case 'html':
      return (await import('./html.ts')).readHtml(pageText(bytes));
  }
}

export async function readTicket(file: TicketFile): Promise<Ticket | { fault: string }> {
  try {
    const ticket = await read(file);
    return { ...ticket, text: asTyped(ticket.text) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
