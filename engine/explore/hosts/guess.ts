import { remembered } from '../../model/index.ts';
import { hostNamedIn } from '../../pipeline/repeats/twin-logs.ts';
import type { BundleStore } from '../../store/store.ts';
import { foldersOf, type Host, type HostNames } from './names.ts';

/** `root@web-1:~# `, `[core@web-1 ~]$ `, `root@web-1 [ ~ ]# `, and `worker/0f1e…:~$ ` on a BOSH VM. */
const PROMPT = /^(?:\[?[\w.-]+@([\w.-]+)(?:[: ][^$#]{0,200})?|([\w-]+\/[\da-f-]{36}):[^$#]{0,200})[$#](?: (.*)|$)/;
/** Such a command shows another machine than that of its prompt. */
const REMOTE = /(?:^|\s)(?:ssh|exec|debug|rsh)\s/;
/** No terminal's log is longer. */
const MOST_SESSION_LINES = 200_000;
const MOST_NAME_PARTS = 16;

const unnamed = (place: string): Host => ({
  id: `unnamed:${place}`,
  name: `Unnamed host${place && ` (${place})`}`,
  isUnnamed: true,
});

/** Tells whose a file is that neither its layout nor its lines name a host for: a pasted `df`, a saved `dmesg`. */
export class HostGuesser {
  readonly #store: BundleStore;
  readonly #names: HostNames;
  readonly #ofFolder = new Map<string, Host>();
  #file: { path: string; host: Host; prompts: { line: number; host: Host }[] } | undefined;

  constructor(store: BundleStore, names: HostNames) {
    this.#store = store;
    this.#names = names;
  }

  hostAt(path: string, line: number): Host {
    if (this.#file?.path !== path) this.#file = { path, host: this.#ofPath(path), prompts: this.#promptsIn(path) };
    return this.#file.prompts.findLast((it) => it.line < line)?.host ?? this.#file.host;
  }

  #promptsIn(path: string): { line: number; host: Host }[] {
    const [file, cluster] = [this.#store.textFile(path), this.#names.clusterOf(path)];
    const prompts: { line: number; host: Host }[] = [];
    for (let line = 1; line <= Math.min(file.lineCount, MOST_SESSION_LINES); line++) {
      const [, machine, instance, command = ''] = PROMPT.exec(file.line(line).trimStart()) ?? [];
      const name = machine ?? instance;
      if (!name || name === 'localhost') continue;
      const isRemote = REMOTE.test(command);
      const words = isRemote ? command.split(/\s+/).map((word) => word.replace(/^\w+@|^nodes?\//, '')) : [];
      const reached = words.map((word) => this.#names.find(word, cluster)).find(Boolean);
      prompts.push({
        line,
        host: isRemote ? (reached ?? unnamed(`${path}:${line}`)) : this.#names.named(name, cluster),
      });
    }
    return prompts;
  }

  #ofPath(path: string): Host {
    const cluster = this.#names.clusterOf(path);
    for (const name of path.split('/').reverse()) {
      const parts = name.split(/(?<=[-_. ])/).slice(0, MOST_NAME_PARTS);
      for (let length = parts.length; length > 0; length--) {
        for (let start = 0; start + length <= parts.length; start++) {
          const host = this.#names.find(
            parts
              .slice(start, start + length)
              .join('')
              .replace(/[-_. ]$/, ''),
            cluster,
          );
          if (host) return host;
        }
      }
    }
    const folder = (foldersOf(path)[0] ?? '').replace(/(?<=^|\/)(?:proc|var\/log)\/$/, '');
    return remembered(this.#ofFolder, folder, () => this.#onlyHostIn(folder));
  }

  /** The one host that everything else in a folder is of. */
  #onlyHostIn(folder: string): Host {
    const [store, names] = [this.#store, this.#names];
    const hosts = new Set(names.listed.filter(({ node, instance }) => (node ?? instance)?.file.startsWith(folder)));
    for (const log of store.logTable.all()) {
      if (hosts.size > 1) break;
      if (!log.file.startsWith(folder)) continue;
      const host = names.hostAt(log.file, log.line, () => ({ node: hostNamedIn(store.textFile(log.file), log) }));
      if (host) hosts.add(host);
    }
    const [host, other] = hosts;
    return host && !other ? host : unnamed(folder);
  }
}
