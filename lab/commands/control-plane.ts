import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { standInDefinitions } from './custom-kinds.ts';

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface ControlPlane {
  /** The path of an administrator's. */
  kubeconfig: string;
  send(method: string, path: string, body?: Buffer | object, headers?: IncomingHttpHeaders): Promise<Reply>;
  /** Puts etcd back as it was after the start. */
  reset(): Promise<void>;
}

/** These would judge an object by others, which an example does not have. */
const NO_ADMISSION =
  `LimitRanger MutatingAdmissionWebhook PodSecurity Priority ResourceQuota RuntimeClass ServiceAccount
  StorageObjectInUseProtection ValidatingAdmissionWebhook`.split(/\s+/);

interface Range {
  header: { revision: string };
  kvs?: { key: string; value: string; mod_revision: string }[];
}

async function resetterOf(etcd: string): Promise<() => Promise<void>> {
  const call = async (method: string, body: object): Promise<Range> =>
    (await fetch(`${etcd}/v3/kv/${method}`, { method: 'POST', body: JSON.stringify(body) })).json();
  const everything = { key: btoa('/registry/'), range_end: btoa('/registry0') };
  const first = await call('range', everything);
  const values = new Map(first.kvs?.map(({ key, value }) => [key, value]));
  let revision = Number(first.header.revision);
  return async () => {
    const { kvs = [] } = await call('range', { ...everything, keys_only: true });
    const changedAt = new Map(kvs.map(({ key, mod_revision }) => [key, Number(mod_revision)]));
    const deletions = kvs.filter(({ key }) => !values.has(key)).map(({ key }) => call('deleterange', { key }));
    const repairs = [...values]
      .filter(([key]) => (changedAt.get(key) ?? Infinity) > revision)
      .map(([key, value]) => call('put', { key, value }));
    const replies = await Promise.all([...deletions, ...repairs]);
    revision = Math.max(revision, ...replies.map(({ header }) => Number(header.revision)));
  };
}

/**
 * Starts etcd and an API server on this port and the next two. They end with the caller's pid namespace. No controller
 * runs, so an object changes only by a command.
 */
export async function startControlPlane(programs: string, folder: string, port: number): Promise<ControlPlane> {
  mkdirSync(folder);
  const token = randomBytes(16).toString('hex');
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFileSync(join(folder, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
  writeFileSync(join(folder, 'tokens.csv'), `${token},admin,admin,system:masters\n`);
  const log = openSync(join(folder, 'log'), 'a');
  const start = (program: string, flags: Record<string, string | number | boolean>): void => {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    spawn(join(programs, program), args, { cwd: folder, env: {}, stdio: ['ignore', log, log] }).unref();
  };
  const etcd = `http://127.0.0.1:${port + 1}`;
  start('etcd', {
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': `http://127.0.0.1:${port + 2}`,
    'unsafe-no-fsync': true,
  });
  start('kube-apiserver', {
    'etcd-servers': etcd,
    'secure-port': port,
    'bind-address': '127.0.0.1',
    'advertise-address': '10.10.0.10',
    'cert-dir': '.',
    'token-auth-file': 'tokens.csv',
    'authorization-mode': 'RBAC',
    'allow-privileged': true,
    'watch-cache': false,
    'disable-admission-plugins': NO_ADMISSION.join(),
    'service-cluster-ip-range': '10.96.0.0/16',
    'service-account-key-file': 'accounts.key',
    'service-account-signing-key-file': 'accounts.key',
    'service-account-issuer': 'https://kubernetes.default.svc',
  });

  const agent = new Agent({ keepAlive: true });
  const send: ControlPlane['send'] = (method, path, body, given = { 'content-type': 'application/json' }) =>
    new Promise((resolve, reject) => {
      const ca = readFileSync(join(folder, 'apiserver.crt'));
      const headers = { ...given, host: '127.0.0.1', authorization: `Bearer ${token}` };
      request({ host: '127.0.0.1', port, method, path, headers, ca, agent }, (reply) => {
        buffer(reply).then(
          (bytes) => resolve({ status: reply.statusCode ?? 0, headers: reply.headers, body: bytes }),
          reject,
        );
      })
        .on('error', reject)
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  const isReady = async (): Promise<boolean> => (await send('GET', '/readyz').catch(() => null))?.status === 200;
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries === 360)
      throw new Error(`The API server did not start:\n${readFileSync(join(folder, 'log'), 'utf8').slice(-2000)}`);
    await sleep(500);
  }
  const definitions = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
  for (const definition of standInDefinitions()) {
    const { status, body } = await send('POST', definitions, definition);
    if (status !== 201) throw new Error(`A stand-in CRD was refused: ${body.toString()}`);
  }
  // A reset would undo whatever the server still writes about the CRDs.
  const listed = async (): Promise<string> =>
    /"resourceVersion":"\d+"/.exec((await send('GET', `${definitions}?limit=1`)).body.toString())?.[0] ?? '';
  for (let before = ''; before !== (before = await listed());) await sleep(1500);
  const kubeconfig = join(folder, 'kubeconfig');
  const cluster = { server: `https://127.0.0.1:${port}`, 'certificate-authority': 'apiserver.crt' };
  const config = {
    'current-context': 'lab',
    contexts: [{ name: 'lab', context: { cluster: 'lab', user: 'admin' } }],
    clusters: [{ name: 'lab', cluster }],
    users: [{ name: 'admin', user: { token } }],
  };
  writeFileSync(kubeconfig, JSON.stringify(config), { mode: 0o600 });
  return { kubeconfig, send, reset: await resetterOf(etcd) };
}
