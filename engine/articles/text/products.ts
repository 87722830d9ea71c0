import type { ArticleProduct } from '../../model/index.ts';
import { BULLET } from './lines.ts';

/** By the ids that bundles give products. A longer name comes before one that is part of it. */
const NAMES: [id: string, name: string, pattern: string][] = [
  ['tkgi', 'TKGI', 'Tanzu Kubernetes Grid Integrated(?: Edition)?|TKGI|(?:Enterprise )?PKS'],
  ['vks', 'VKS', 'vSphere Kubernetes Service|Tanzu Kubernetes Grid Service|TKG Service|TKGS|VKS'],
  ['tkg', 'TKG', 'Tanzu Kubernetes Grid|TKGm?'],
  ['supervisor', 'vSphere Supervisor', 'vSphere with Tanzu|(?:vSphere )?Supervisor'],
  ['cse', 'Cloud Director CSE', 'Container Service Extension|CSE'],
  ['opsman', 'Ops Manager', 'Op(?:eration)?s ?Manager|Opsman'],
  ['bosh', 'BOSH', 'BOSH'],
  ['capi', 'Cluster API', 'Cluster API|CAPI'],
  ['carvel', 'Carvel', 'Carvel|kapp-controller'],
  ['csi', 'vSphere CSI', 'vSphere CSI(?: driver)?'],
  ['nsx', 'NSX', 'NSX(?:-T)?'],
  ['avi', 'Avi', 'Avi|AKO'],
  ['vsphere', 'vSphere', 'vSphere|vCenter(?: Server)?|ESXi'],
  ['openshift', 'OpenShift', 'OpenShift'],
  ['kubernetes', 'Kubernetes', 'Kubernetes|K8s'],
  ...['Harbor', 'Pinniped', 'Velero', 'Antrea', 'Calico', 'etcd', 'cert-manager', 'Terraform', 'Helm'].map(
    (name): [string, string, string] => [name.toLowerCase(), name, name],
  ),
];
const NAME = new RegExp(`\\b(?:${NAMES.map(([, , pattern]) => `(${pattern})`).join('|')})\\b(?![./-][a-z])`, 'gi');
const VERSION = /(?:[<>]=? ?)?\b(?:v\d+[\w.]*|\d+\.[\dx][\w.]*)\b\+?/gi;
const MAX_NAME = 60;

/** `listed` are the lines under a heading such as Products, where a name that we do not know is a product too. */
export function productsOf(title: string, listed: readonly string[]): ArticleProduct[] {
  const products = new Map<string, ArticleProduct>();
  const add = (id: string | null, name: string, after: string): void => {
    const versions = new Set([...(products.get(name)?.versions ?? []), ...(after.match(VERSION) ?? [])]);
    products.set(name, { id, name, versions: [...versions] });
  };
  for (const [at, line] of [...listed, title].entries()) {
    const found = [...line.matchAll(NAME)];
    for (const [index, match] of found.entries()) {
      const [id = '', name = ''] = NAMES[match.slice(1).findIndex(Boolean)] ?? [];
      const after = line.slice(match.index + match[0].length, found[index + 1]?.index);
      // In a title, only a version right after the name is surely the product's.
      add(id, name, at < listed.length ? after : (/^(?:[\s,:)]|and|v?\d[\w.]*)*/.exec(after)?.[0] ?? ''));
    }
    const name =
      line
        .replace(BULLET, '')
        .split(VERSION)[0]
        ?.replace(/[\s:,(]+$/, '')
        .trim() ?? '';
    if (
      found.length === 0 &&
      at < listed.length &&
      name &&
      line.length <= MAX_NAME &&
      /^[A-Z][\w-]*(?: (?:[A-Z\d][\w-]*|for|with|of|vS\w+))*$/.test(name)
    )
      add(null, name, line);
  }
  return [...products.values()];
}
