import { readHtml } from './html.ts';
import { isDecoration } from './pictures.ts';
import { oldestFirst, unquoted, unwrapMail } from './prose.ts';
import type { Attachment, Ticket } from './ticket.ts';

/** A mail, whichever way it was saved. */
export interface Mail {
  subject?: string;
  html?: string;
  text?: string;
  /** `isInline` where the mail shows it in its text. */
  attachments: (Attachment & { isInline: boolean })[];
}

/** Links make the plain form somewhat longer. Past this, the HTML is no more than a stub. */
const LONGER = 1.5;
const SIGNATURE = /\.p7s$/i;

const lettersIn = (text: string): number => text.replace(/<?https?:\S+|\W/g, '').length;

export function ticketOfMail({ subject, html, text = '', attachments }: Mail): Ticket {
  const plain = text.replace(/\r\n?/g, '\n');
  const page = html ? readHtml(html) : undefined;
  // Mail programs break the long lines of the plain form, and not those of HTML.
  const body = page && LONGER * lettersIn(page.text) >= lettersIn(plain) ? page.text : unwrapMail(unquoted(plain));
  return {
    text: `${subject ? `Subject: ${subject}\n\n` : ''}${oldestFirst(body)}`,
    pictures: page?.pictures,
    attachments: attachments.filter(
      ({ name, bytes, isInline }) => !SIGNATURE.test(name) && !(isInline && isDecoration(name, bytes)),
    ),
  };
}
