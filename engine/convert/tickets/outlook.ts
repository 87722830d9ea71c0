import msgreader from '@kenjiuno/msgreader';
import { pageText } from '../documents/page-text.ts';
import { ticketOfMail } from './message.ts';
import type { Ticket } from './ticket.ts';

/** Its package is CommonJS, whose default export comes wrapped in a build and bare in a test. */
const MsgReader = (msgreader as typeof msgreader & { default?: typeof msgreader }).default ?? msgreader;

export function readOutlook(bytes: Buffer): Ticket {
  const reader = new MsgReader(new Uint8Array(bytes).buffer);
  const { error, subject, body, bodyHtml, html, compressedRtf, attachments = [] } = reader.getFileData();
  if (error) throw new Error(error);
  const ticket = ticketOfMail({
    subject,
    text: body,
    html: bodyHtml ?? (html && pageText(Buffer.from(html))),
    attachments: attachments.map((it) => {
      const { fileName, content } = reader.getAttachment(it);
      return {
        name: fileName ?? it.fileNameShort ?? 'attachment',
        bytes: content,
        isInline: Boolean(it.pidContentId) && /\.(?:png|gif|jpe?g)$/i.test(fileName),
      };
    }),
  });
  if (!compressedRtf || body || bodyHtml || html) return ticket;
  const what = 'has its text only in Rich Text Format, which was not read. Ask for the mail as .eml.';
  return { ...ticket, loss: { code: 'unreadable', what } };
}
