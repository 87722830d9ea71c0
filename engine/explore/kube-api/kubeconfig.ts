import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dump, load } from 'js-yaml';
import { cannotWrite, codeOf, type Json, listAt, textAt, UserError } from '../../model/index.ts';

export interface Access {
  /** The first is the current one. */
  contexts: { name: string; server: string }[];
  user: string;
  certificate: string;
  token: string;
}

function textOf({ contexts, user, certificate, token }: Access): string {
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': contexts[0]?.name,
    contexts: contexts.map(({ name }) => ({ name, context: { cluster: name, user } })),
    clusters: contexts.map(({ name, server }) => ({
      name,
      cluster: { server, 'certificate-authority-data': btoa(certificate) },
    })),
    users: [{ name: user, user: { token } }],
  };
  return `# A support bundle, not a live cluster. It works while Bundlescope serves it.\n${dump(config, { lineWidth: -1 })}`;
}

export function writeKubeconfig(file: string, access: Access): void {
  let descriptor: number | undefined;
  try {
    // `x` also refuses a link, even one that leads nowhere.
    descriptor = openSync(file, 'wx', 0o600);
    writeFileSync(descriptor, textOf(access));
    closeSync(descriptor);
  } catch (cause) {
    if (descriptor !== undefined) {
      closeSync(descriptor);
      rmSync(file, { force: true });
    }
    const what = `The kubeconfig ${file}`;
    if (codeOf(cause) !== 'EEXIST') throw cannotWrite(what, cause);
    throw new UserError(`${what} cannot be written: it exists already, and is never replaced.`, { cause });
  }
}

/**
 * False if the file is still there. A login to a real cluster writes to whatever KUBECONFIG names, and that must not
 * be lost. A change of context or namespace is no reason to keep it.
 */
export function removeKubeconfig(file: string, { contexts, token }: Access): boolean {
  try {
    const config = load(readFileSync(file, 'utf8')) as Json;
    const [clusters, users] = [listAt(config, 'clusters'), listAt(config, 'users')];
    const isOurs =
      users.length > 0 &&
      users.every((it) => textAt(it, 'user.token') === token) &&
      clusters.every((it) => contexts.some(({ server }) => server === textAt(it, 'cluster.server')));
    if (isOurs) rmSync(file);
    return isOurs;
  } catch (error) {
    return codeOf(error) === 'ENOENT';
  }
}

/** The line that points a shell at a kubeconfig: PowerShell's on Windows. */
export function exportLine(file: string, platform: NodeJS.Platform = process.platform): string {
  // PowerShell takes a typographic quote for a plain one.
  if (platform === 'win32') return `$env:KUBECONFIG = '${file.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
  return `export KUBECONFIG=${/^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", String.raw`'\''`)}'`}`;
}
