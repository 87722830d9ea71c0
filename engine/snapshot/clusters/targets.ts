import type { TextFile } from '../../read/reader.ts';
import { parseKubectl } from '../../read/structure/kubectl.ts';
import type { Output } from '../../read/structure/outputs.ts';

/** What a command was told to talk to. `unnamed` is the context that was current, in a session that names others. */
export interface Target {
  by: 'context' | 'kubeconfig' | 'server' | 'unnamed' | 'director';
  name: string;
}

/** Lines of a file that tell where they came from. */
export interface TargetLines {
  line: number;
  endLine: number;
  target?: Target;
  /** The API server or Director that answered. */
  address?: { of: 'server' | 'director'; host: string };
  /** They hold state or a log, and not only an error. */
  answered: boolean;
}

const SWITCH =
  /\b(?:config use(?:-context)?|kubectx|kubectl ctx|(?:tanzu|vcf) context use|(?:tkgi|pks) get-credentials|vsphere login .*--tanzu-kubernetes-cluster-name)[ =]+["']?(\w[\w.:@/-]*)/;
const SETTING = /\b(KUBECONFIG|BOSH_ENVIRONMENT)=["']?([^\s"';]*)|^unset (KUBECONFIG|BOSH_ENVIRONMENT)/;
const BOSH = /(?:^|\s)bosh\s(?:(?:.*\s)?(?:-e|--environment)[ =]["']?(\w[\w.:/-]*))?/;
/** Where a cluster's own nodes, and everyone's home folder, keep it. */
const USUAL_KUBECONFIG = /(?:^|\/)(?:\.kube\/config|(?:super-)?admin\.conf|kubelet\.conf|k3s\.yaml|rke2\.yaml)$/;
const ADDRESS = /^(?:Kubernetes (?:control plane|master) is running at (\S+)|Using environment '([^']+)')/;
const UNNAMED: Target = { by: 'unnamed', name: 'current-context' };

const hostOf = (address: string): string => address.replace(/^\w+:\/\/(?:[^/]*@)?/, '').replace(/\/$/, '');

interface Shell {
  context?: string;
  KUBECONFIG?: string;
  BOSH_ENVIRONMENT?: string;
}

function targetOf(command: string, shell: Shell): Target | undefined {
  const bosh = BOSH.exec(command);
  const options = parseKubectl(command)?.options;
  const kubeconfig = options?.get('--kubeconfig');
  const server = options?.get('--server') ?? options?.get('-s');
  const ways: [Target['by'], string | undefined][] = bosh
    ? [['director', hostOf(bosh[1] ?? shell.BOSH_ENVIRONMENT ?? '')]]
    : [
        ['server', server && hostOf(server)],
        ['context', options?.get('--context') ?? options?.get('--cluster') ?? (kubeconfig ? '' : shell.context)],
        ['kubeconfig', kubeconfig ?? shell.KUBECONFIG],
      ];
  const [by, name] = ways.find(([, it]) => it && !USUAL_KUBECONFIG.test(it)) ?? [];
  return by && name ? { by, name } : options && UNNAMED;
}

function addressIn(file: TextFile, { line, endLine }: Output): TargetLines['address'] {
  for (let number = line; number <= Math.min(endLine, line + 1); number++) {
    const [, server, director] = ADDRESS.exec(file.line(number)) ?? [];
    const address = server ?? director;
    // A tunnel or a local proxy may lead anywhere.
    if (address && !/\/\/(?:127\.|localhost|0\.0\.0\.0)/.test(address))
      return { of: server ? 'server' : 'director', host: hostOf(address) };
  }
  return undefined;
}

/** Follows a session from context to context. Empty for a file that names no cluster or Director. */
export function targetLinesIn(file: TextFile, outputs: readonly Output[]): TargetLines[] {
  let shell: Shell = {};
  const all = outputs.map((output): TargetLines => {
    const { line, endLine, before, runs } = output;
    const command = output.command ?? '';
    const [, variable, value, unset] = SETTING.exec(command) ?? [];
    const context = before.flawed ? undefined : SWITCH.exec(command)?.[1];
    const name = variable ?? unset;
    const own = { ...shell, ...(name && { [name]: value }), ...(name === 'KUBECONFIG' && { context: undefined }) };
    if (context) own.context = context;
    // `KUBECONFIG=x kubectl …` holds for that command alone.
    if (context || /^(?:export|unset) /.test(command)) shell = own;
    const isLog = parseKubectl(command)?.verb === 'logs' && !before.flawed;
    const answered = isLog || runs.some(({ members }) => members.length > 0);
    return { line, endLine, target: targetOf(command, own), address: addressIn(file, output), answered };
  });
  const namesAny = all.some(({ target }) => target && target !== UNNAMED && target.by !== 'director');
  return all
    .map((it) => (it.target === UNNAMED && !namesAny ? { ...it, target: undefined } : it))
    .filter(({ target, address }) => target ?? address);
}
