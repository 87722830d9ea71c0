import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';

interface Ask {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** As that kubectl command. By default `get`; null is another client. */
  command?: string | null;
}

const TABLE = 'application/json;as=Table;v=v1;g=meta.k8s.io,application/json';

/** A client of one context of a kubeconfig. It trusts only the certificate in it. */
export function clientOf(file: string, context = 0) {
  const config = parse(readFileSync(file, 'utf8'));
  const { server, 'certificate-authority-data': authority } = config.clusters[context].cluster;
  const { token } = config.users[0].user;

  function open(path: string, { method, headers, body, command = 'get' }: Ask = {}) {
    const all = {
      authorization: `Bearer ${token}`,
      ...(command && { 'kubectl-command': `kubectl ${command}` }),
      ...headers,
    };
    return new Promise<IncomingMessage>((resolve, reject) => {
      const options = { method, headers: all, ca: atob(authority), servername: 'localhost', agent: false };
      request(server + path, options, resolve)
        .on('error', reject)
        .end(body);
    });
  }
  async function ask(path: string, how?: Ask) {
    const response = await open(path, how);
    const body = await text(response);
    const json = response.headers['content-type'] === 'application/json' ? JSON.parse(body) : undefined;
    return { code: response.statusCode, warnings: response.headers.warning ?? '', body, json };
  }
  /** The headings and rows, each as its cells parted by `|`. */
  async function table(path: string) {
    const { json } = await ask(path, { headers: { accept: TABLE } });
    return [json.columnDefinitions.map((it) => it.name), ...json.rows.map((it) => it.cells)].map((it) => it.join('|'));
  }
  const names = async (path: string, how?: Ask) => (await ask(path, how)).json.items.map((it) => it.metadata.name);
  return { config, server: server as string, token: token as string, open, ask, table, names };
}
