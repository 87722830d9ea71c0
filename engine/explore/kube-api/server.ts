import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { setImmediate as pause } from 'node:timers/promises';
import { terminalSafe, terminalSafeJson } from '../../model/index.ts';
import { logUnexpected } from '../../system/error-log.ts';
import { isToken, LOOPBACK, refusalOfSite } from '../../system/loopback.ts';
import type { ServedCluster } from './cluster.ts';
import { type Answer, ApiError, parseRequest } from './request.ts';
import { route } from './routes.ts';

export interface ApiServer {
  url: string;
  /** Ends every request under way. Clients that watch then ask again. */
  dropClients(): void;
  close(): void;
}

const MAX_REVIEW_BYTES = 64 * 1024;
const MAX_WARNING = 1000;
/** The longest that a timer can wait. */
const MAX_DELAY_MS = 2 ** 31 - 1;
/** A long answer is sent in parts of this size, or after this long. */
const PART = { characters: 64 * 1024, milliseconds: 20 };
const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= MAX_REVIEW_BYTES) chunks.push(chunk);
  if (size > MAX_REVIEW_BYTES) throw new ApiError(400, 'the body is too large');
  return Buffer.concat(chunks);
}

/** A header takes only plain ASCII, and a warning may name a file. */
const warningHeader = (text: string): string =>
  `299 - ${JSON.stringify(text.slice(0, MAX_WARNING).replace(/[^ -~]/g, '?'))}`;

/** Makes each part only when the client has taken the last, so that a list of any length needs little memory. */
async function stream(response: ServerResponse, parts: Iterable<string>): Promise<void> {
  let [waiting, since] = ['', performance.now()];
  for (const part of parts) {
    waiting += part;
    if (waiting.length < PART.characters && performance.now() - since < PART.milliseconds) continue;
    if (!response.write(waiting)) {
      await new Promise<void>((resolve) => {
        const goOn = (): void => {
          response.off('drain', goOn).off('close', goOn);
          resolve();
        };
        response.on('drain', goOn).on('close', goOn);
      });
    }
    await pause();
    if (response.destroyed) return;
    [waiting, since] = ['', performance.now()];
  }
  response.write(waiting);
}

async function send(response: ServerResponse, answer: Answer, warnings: string[] = []): Promise<void> {
  if (response.destroyed) return;
  response.setHeader('warning', warnings.map(warningHeader));
  if ('json' in answer) {
    response.writeHead(answer.code ?? 200, { ...HEADERS, 'content-type': 'application/json' });
    response.end(`${terminalSafeJson(JSON.stringify(answer.json))}\n`);
    return;
  }
  response.writeHead(200, { ...HEADERS, 'content-type': answer.type }).flushHeaders();
  await stream(response, answer.parts);
  if (response.destroyed) return;
  const timer = setTimeout(() => response.end(), Math.min(answer.openFor ?? 0, MAX_DELAY_MS));
  response.once('close', () => clearTimeout(timer));
}

function guard({ headers }: IncomingMessage, token: string): void {
  const refusal = refusalOfSite(headers, 'https');
  if (refusal) throw new ApiError(403, refusal);
  if (!isToken(/^Bearer (.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '', token))
    throw new ApiError(401, 'use the kubeconfig that Bundlescope wrote when it last started to serve this bundle');
}

/** Serves one cluster on a free port of loopback. `cluster` is asked at each request, as an analysis may replace it. */
export async function startServer(
  tls: { cert: string; key: string },
  token: string,
  cluster: () => ServedCluster,
): Promise<ApiServer> {
  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    let served: ServedCluster | undefined;
    const safe = (text: string): string => terminalSafe(text).replaceAll(token, '[token]');
    try {
      guard(incoming, token);
      const request = parseRequest(incoming);
      served = cluster();
      const found = await route(request, served, () => readBody(incoming));
      await send(response, found, Array.from(request.warnings, safe));
    } catch (error) {
      // The store is closed under a request when the bundle is replaced, or when serving stops.
      const isCutOff = incoming.errored !== null || served?.store.db.open === false;
      const known = error instanceof ApiError ? error : undefined;
      const message =
        known?.message ?? (isCutOff ? 'the bundle has changed: ask again' : logUnexpected(error, 'api').message);
      const { code, status } = new ApiError(known?.code ?? 500, safe(message));
      // A list that is cut short must not look whole.
      if (response.headersSent) response.destroy();
      else await send(response, { code, json: status });
    }
  }

  const server = createServer(tls, (request, response) => void answer(request, response));
  // The server's own list lacks those that have not finished their handshake.
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  await once(server.listen(0, LOOPBACK), 'listening');
  const dropClients = (): void => sockets.forEach((socket) => socket.destroy());
  return {
    url: `https://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    dropClients,
    close() {
      server.close();
      dropClients();
    },
  };
}
