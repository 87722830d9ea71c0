import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { type Call, messageOf, UserError } from '../../engine/api/index.ts';
import { loadPage, SECURITY_HEADERS } from '../../hosting/page.ts';
import { PAGE_FOLDER } from '../../hosting/page-folder.ts';
import { toReply } from '../../hosting/reply.ts';
import { refusalOf } from './guard.ts';
import { createRoutes, DOWNLOAD_NAME, FINISH_UPLOAD } from './routes.ts';
import { Spool } from './spool.ts';

const ADDRESS = '127.0.0.1';

interface LoopbackOptions {
  call: Call;
  rendererDir: string;
  /** 0 takes any free port. */
  port: number;
}

export interface Loopback {
  url: string;
  close(): Promise<void>;
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'content-type': type }).end(body);
}

/** The page reads a failure as it reads any reply; a person who came by a wrong address reads plain text. */
function fail(response: ServerResponse, status: number, error: string): void {
  if (response.headersSent) response.destroy();
  else if (response.req.method === 'GET') send(response, status, 'text/plain; charset=utf-8', `${error}\n`);
  else send(response, status, 'application/json', JSON.stringify({ ok: false, error }));
}

async function download(response: ServerResponse, spool: Spool, id: string): Promise<void> {
  const file = spool.pathIn(id, DOWNLOAD_NAME);
  try {
    response.writeHead(200, {
      ...SECURITY_HEADERS,
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
      'content-length': (await stat(file)).size,
    });
    await pipeline(createReadStream(file), response);
  } finally {
    await spool.discard(id);
  }
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, ADDRESS), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    throw new UserError(`Cannot listen on port ${port}: ${messageOf(cause)}.`, { cause });
  }
}

/** Serves the UI and the engine to a browser on this machine. */
export async function startLoopback({ call, rendererDir, port }: LoopbackOptions): Promise<Loopback> {
  const token = randomBytes(24).toString('base64url');
  const findPageFile = await loadPage(rendererDir);
  const spool = await Spool.create();
  const routes = createRoutes(call, spool);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // The UI's files are no secret, and a download is known by an id that is random and used once.
    const folder = request.method === 'GET' && request.url?.startsWith(`/${PAGE_FOLDER}/`) ? PAGE_FOLDER : token;
    const refusal = refusalOf(request, folder);
    if (refusal) return fail(response, 403, refusal);
    const [path = '', search] = (request.url ?? '').slice(`/${folder}/`.length).split('?');
    const query = new URLSearchParams(search);

    const route = request.method === 'POST' ? routes.get(path) : undefined;
    if (route) {
      const reply = await toReply(() => route(request, query));
      // A browser reads no answer until it has sent the whole of a refused upload.
      request.resume();
      const json = JSON.stringify(reply);
      return send(response, 200, 'application/json', path === FINISH_UPLOAD ? json : spool.withOwnNames(json));
    }
    if (request.method === 'GET') {
      if (path === 'download') return download(response, spool, query.get('id') ?? '');
      const file = await findPageFile(path);
      if (file) return send(response, 200, file.type, file.body);
    }
    fail(response, 404, 'There is nothing at this address.');
  }

  // An upload of many gigabytes through a tunnel takes as long as it takes.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    answer(request, response).catch((error: unknown) =>
      fail(response, error instanceof UserError ? 404 : 500, messageOf(error)),
    );
  });
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await spool.close();
  };
  try {
    return { url: `http://${ADDRESS}:${await listen(server, port)}/${token}/`, close };
  } catch (error) {
    await close();
    throw error;
  }
}
