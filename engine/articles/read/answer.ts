import type { TicketFile } from '../../convert/tickets/ticket.ts';
import type { readArticle } from './formats.ts';

export type Request = Parameters<typeof readArticle>[0] | TicketFile;

/** An article is read for its parts, and a ticket for its lines. */
export async function answer(request: Request): Promise<unknown> {
  if ('kind' in request) return (await import('../../convert/tickets/read.ts')).readTicket(request);
  return (await import('./formats.ts')).readArticle(request);
}
