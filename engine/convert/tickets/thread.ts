import { FileThread } from '../../workers/file-thread.ts';
import type { Ticket, TicketFile } from './ticket.ts';

export type TicketThread = FileThread<TicketFile, Ticket | { fault: string }>;

export function ticketThread(workerFile: string | null): TicketThread {
  return new FileThread({
    workerFile,
    entry: 'ticket-reader.js',
    read: async (file) => (await import('./read.ts')).readTicket(file),
  });
}
