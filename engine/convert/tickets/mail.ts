import PostalMime from 'postal-mime';
import { ticketOfMail } from './message.ts';
import type { Ticket } from './ticket.ts';

const MAILBOX_LINE = /^From \S+ .*\d{4}.*\r?\n(?=[\w-]+:)/m;
/** A page that a browser saved as one file brings these with it. */
const PAGE_PART = /^(?:text\/(?:css|javascript)|font\/|image\/svg|application\/(?:x-)?(?:font|javascript))/;
const ENDINGS: Record<string, string> = { 'message/rfc822': 'eml', 'text/plain': 'txt' };

export async function readMail(given: Buffer): Promise<Ticket> {
  const bytes = given.toString('utf8', 0, 3) === '\ufeff' ? given.subarray(3) : given;
  if (bytes.toString('latin1', 0, 5) === 'From ') {
    const mails = bytes.toString('latin1').split(MAILBOX_LINE).filter(Boolean);
    const attachments = mails.map((mail, at) => ({ name: `mail ${at + 1}.eml`, bytes: Buffer.from(mail, 'latin1') }));
    if (mails.length > 1) return { text: '', attachments };
  }
  // A forwarded mail is a file of its own, so that the limit on nesting holds for it too.
  const { subject, html, text, attachments, headers } = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  const ticket = ticketOfMail({
    subject,
    html,
    text,
    attachments: attachments
      .filter(({ mimeType, related }) => !(related && PAGE_PART.test(mimeType)))
      .map(({ filename, mimeType, content, related, disposition }) => ({
        name: filename ?? `attachment.${ENDINGS[mimeType] ?? mimeType.replace(/.*\W/, '')}`,
        bytes: typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content),
        isInline: mimeType.startsWith('image/') && (related === true || disposition === 'inline'),
      })),
  });
  const type = headers.find(({ key }) => key === 'content-type')?.value ?? '';
  const [, quoted, bare] = /^multipart\/.*\bboundary=(?:"([^"]+)"|([^\s;]+))/is.exec(type) ?? [];
  const boundary = quoted ?? bare;
  if (boundary === undefined || bytes.includes(`--${boundary}--`)) return ticket;
  // With no part at all, only the headers were a mail's, and all the rest would be lost.
  if (!bytes.includes(`--${boundary}`)) return { text: bytes.toString() };
  return { ...ticket, loss: { code: 'truncated', what: 'is truncated, so its end is missing; save the mail again.' } };
}
