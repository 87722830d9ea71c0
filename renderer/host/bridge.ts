import type { HostEvent } from './host.ts';

/** An answer from a host. Errors travel as values, since each transport would otherwise reword them. */
export type Reply<T = unknown> = { ok: true; value: T } | { ok: false; error: string };

/** What the window may ask of Electron's main process. */
interface DesktopRequests {
  call(request: { method: string; input: unknown }): unknown;
  choosePaths(request: { what: 'files' | 'folder' }): string[];
  saveText(request: { name: string; text: string }): boolean;
  savePdf(request: { name: string; html: string }): boolean;
  saveFrom(request: { name: string; method: string; input: object }): { output: unknown } | null;
  copy(request: { text: string }): null;
  /** Says that the window listens for events; those sent earlier were kept for it. */
  listen(request: Record<string, never>): null;
}

export type DesktopChannel = keyof DesktopRequests;
export type RequestOf<C extends DesktopChannel> = Parameters<DesktopRequests[C]>[0];
export type AnswerOf<C extends DesktopChannel> = ReturnType<DesktopRequests[C]>;

/** All that the preload script gives the page, as `window.bundlescope`. */
export interface DesktopBridge {
  request<C extends DesktopChannel>(channel: C, request: RequestOf<C>): Promise<Reply<AnswerOf<C>>>;
  /** Empty for a file that is not on disk. */
  pathOf(file: File): string;
  onEvent(listener: (event: HostEvent) => void): void;
}

export function unwrap<T>(reply: Reply<T>): T {
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
