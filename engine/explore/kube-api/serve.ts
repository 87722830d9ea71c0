import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { bundleRow, findBundle, summaryOf } from '../../library/bundles.ts';
import type { OpenBundles } from '../../library/open-bundles.ts';
import { createWorkspace, sweepWorkspaces } from '../../library/workspace.ts';
import { remembered, UserError } from '../../model/index.ts';
import { ClusterContents } from '../../snapshot/cluster-contents.ts';
import type { BundleStore } from '../../store/store.ts';
import { newToken } from '../../system/loopback.ts';
import { newCertificate } from './certificate.ts';
import { ServedCluster } from './cluster.ts';
import { exportLine, removeKubeconfig, writeKubeconfig } from './kubeconfig.ts';
import { podsWithLogs } from './logs/find.ts';
import { FIRST_LIST_VERSION } from './objects.ts';
import { USER } from './reviews.ts';
import { type ApiServer, startServer } from './server.ts';

export interface Serving extends KubeApi {
  /** Settles once it has stopped, with what the user must be told. It stops by itself if the bundle is deleted. */
  stopped: Promise<string[]>;
  stop(): void;
}

const CHECK_MS = 1000;

/** Gives a bundle's clusters as its latest analysis has them. */
function clustersOf(openBundles: OpenBundles, id: string): (name: string | undefined) => ServedCluster {
  const versions = new Map<string, string>();
  const byStore = new WeakMap<BundleStore, Map<string | undefined, ServedCluster>>();
  return (name) => {
    const store = openBundles.store(id);
    const known = remembered(byStore, store, () => new Map<string | undefined, ServedCluster>());
    return remembered(known, name, () => {
      const version = remembered(versions, store.file, () => String(FIRST_LIST_VERSION + versions.size));
      return new ServedCluster(store, summaryOf(findBundle(openBundles.library, id)), name, version);
    });
  };
}

const hasKubernetes = (cluster: ServedCluster): boolean =>
  cluster.kinds.some(({ objects, listings }) => objects.length + listings.length > 0) ||
  podsWithLogs(cluster).length > 0;

/** A prompt that shows the context must not suggest a live cluster. */
function contextNames(id: string, clusters: (string | undefined)[]): string[] {
  const taken = new Set<string>();
  return clusters.map((cluster) => {
    const base = `read-only-bundle-${id}${cluster ? `-${cluster.replace(/[^\w.-]+/g, '-').slice(0, 80)}` : ''}`;
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    taken.add(name);
    return name;
  });
}

/** Serves a stored bundle as a read-only Kubernetes API. With no `file`, the kubeconfig goes in a private temporary folder. */
export async function serveBundle(openBundles: OpenBundles, bundle: string, file?: string): Promise<Serving> {
  const { id, file: firstFile } = findBundle(openBundles.library, bundle);
  const clusterNamed = clustersOf(openBundles, id);
  const store = openBundles.store(id);
  const ofLogs = store.logTable.all().flatMap(({ origin }) => (origin.pod ? [origin.cluster] : []));
  const all = [...new Set([...new ClusterContents(store).clusters, ...ofLogs])];
  // What belongs to no cluster by name comes last, so that it is not the current context.
  const clusters = [...all.filter(Boolean), ...all.filter((it) => !it)].filter((it) => hasKubernetes(clusterNamed(it)));
  if (clusters.length === 0)
    throw new UserError(
      `Bundle ${id} has no live Kubernetes object and no pod's log, so kubectl would find nothing in it.`,
    );

  const [token, tls] = [newToken(), await newCertificate()];
  const servers: ApiServer[] = [];
  if (file === undefined) sweepWorkspaces(tmpdir());
  const workspace = file === undefined ? createWorkspace(tmpdir()) : undefined;
  const kubeconfig = resolve(file ?? join(workspace?.folder ?? '', 'kubeconfig'));
  const release = (): void => {
    for (const server of servers) server.close();
    workspace?.release();
  };
  try {
    // A port for each, as kubectl keeps what it has discovered by address.
    for (const name of clusters) servers.push(await startServer(tls, token, () => clusterNamed(name)));
    const contexts = contextNames(id, clusters).map((name, at) => ({ name, server: servers[at]?.url ?? '' }));
    const access = { contexts, user: USER, certificate: tls.cert, token };
    writeKubeconfig(kubeconfig, access);

    const ending = new AbortController();
    const stopWatching = watchBundle(openBundles, id, firstFile, {
      onChange: () => servers.forEach((server) => server.dropClients()),
      onDelete: () => ending.abort([`Bundle ${id} was deleted.`]),
    });
    const stopped = new Promise<string[]>((done) => {
      ending.signal.addEventListener('abort', () => {
        stopWatching();
        const remarks = ending.signal.reason as string[];
        if (removeKubeconfig(kubeconfig, access)) release();
        else {
          for (const server of servers) server.close();
          const advice = workspace ? ' Copy it if you need it: its folder is temporary.' : '';
          remarks.push(`${kubeconfig} was not removed, because something else was written to it.${advice}`);
        }
        done(remarks);
      });
    });
    const names = contexts.map(({ name }) => name);
    return {
      bundle: id,
      kubeconfig,
      exportLine: exportLine(kubeconfig),
      contexts: names,
      stopped,
      stop: () => ending.abort([]),
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** Another process may analyse the bundle again, or delete it. Gives the function that ends the watch. */
function watchBundle(
  openBundles: OpenBundles,
  id: string,
  first: string,
  on: Record<'onChange' | 'onDelete', () => void>,
): () => void {
  let last = first;
  const timer = setInterval(() => {
    try {
      const file = bundleRow(openBundles.library, id)?.file;
      if (file === last) return;
      openBundles.closeStaleStores();
      if (file === undefined) return on.onDelete();
      last = file;
      on.onChange();
    } catch {
      // The library is busy or damaged, which the next request reports.
    }
  }, CHECK_MS);
  return () => clearInterval(timer);
}

/** A bundle that is being served to kubectl. */
export interface KubeApi {
  bundle: string;
  /** The path of the file. */
  kubeconfig: string;
  /** Points a shell at it: `export …`, or PowerShell's form on Windows. */
  exportLine: string;
  /** One for each cluster. The first is the current one. */
  contexts: string[];
}
