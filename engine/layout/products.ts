import { type BundleContent, byPlace, listAt, type Product, type Resource, textAt } from '../model/index.ts';
import { at, SERVER_VERSION } from './layout.ts';
import type { Mention } from './mentions.ts';
import type { Paths } from './paths.ts';
import { PRODUCTS, type ProductSigns } from './product-table.ts';

const HOLDER_GROUPS = new Set(['terraform.io', 'capvcd.vmware.com']);
const VERSION = /^v?\d+\.\d+[\w.+-]{0,60}$/;
const VERSION_FILE = at(
  '(?:cluster-info/cluster_version\\.json|serverversion\\.json|kubernetes-version\\.txt|{any}kubectl{any}_version)$',
);

/** In the middle of an upgrade there are two, and the one that most have is given: of two as common, the older. */
function commonest(versions: (string | undefined)[]): string | undefined {
  const counts = new Map<string, number>();
  for (const version of versions)
    if (version !== undefined && VERSION.test(version)) counts.set(version, (counts.get(version) ?? 0) + 1);
  const padded = (version: string): string => version.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (padded(a) < padded(b) ? -1 : 1))[0]?.[0];
}

function imageTags(workloads: Resource[], image: RegExp): (string | undefined)[] {
  return workloads
    .flatMap(({ body }) => [...listAt(body, 'spec.containers'), ...listAt(body, 'spec.template.spec.containers')])
    .map((container) => /([^/:@]+):([^/:@]+)$/.exec(textAt(container, 'image')?.replace(/@.*/, '') ?? ''))
    .map((match) => (match && image.test(match[1] ?? '') ? match[2] : undefined));
}

/** Those that are named as some product's are. */
function productWorkloads(content: BundleContent, kind: string): Resource[] {
  const anyProduct = new RegExp(PRODUCTS.flatMap(({ workload }) => workload?.source ?? []).join('|'));
  const names = new Set<string>();
  for (const { name } of content.names(kind)) if (anyProduct.test(name)) names.add(name);
  return [...names]
    .flatMap((name) => content.resources(kind, { name }))
    .filter((it) => !it.holders)
    .sort(byPlace);
}

function statedVersions(paths: Paths): Map<string, string | undefined> {
  const statements = [
    { product: 'kubernetes', file: VERSION_FILE, text: SERVER_VERSION },
    ...paths.layouts.flatMap(({ versions }) => versions ?? []),
  ];
  const statedOf = (id: string): string[] => statements.flatMap((it) => (it.product === id ? paths.stated(it) : []));
  return new Map([...new Set(statements.map(({ product }) => product))].map((id) => [id, commonest(statedOf(id))]));
}

export const serverVersion = (paths: Paths): string | undefined => statedVersions(paths).get('kubernetes');

/** The Supervisor records the version of VKS in the package that installs it. */
function vksVersion(content: BundleContent): string | undefined {
  const installs = content.resources('PackageInstall').filter(({ name }) => name === 'svc-tkg.vsphere.vmware.com');
  return commonest(installs.map(({ body }) => textAt(body, 'status.version')));
}

/** `mentions` are from the first lines of logs, which is all that shows a product in a paste. */
export function productsIn(content: BundleContent, paths: Paths, mentions: Mention[]): Product[] {
  // Objects that a Terraform plan or a Cloud Director entity holds are intentions, and show no running product.
  const hasHolders = content.kinds().some(({ group }) => HOLDER_GROUPS.has(group));
  const kinds = content
    .kinds()
    .filter(
      ({ kind, group }) =>
        !hasHolders || HOLDER_GROUPS.has(group) || content.resources(kind, { group }).some((it) => !it.holders),
    )
    .map(({ kind, group }) => `${kind}.${group}`);
  const workloads = ['Deployment', 'DaemonSet', 'Pod'].flatMap((kind) => productWorkloads(content, kind));
  const implied = new Set(paths.layouts.flatMap((layout) => layout.products ?? []));
  const stated = statedVersions(paths).set('vks', vksVersion(content));

  function find({ id, name, kinds: ownKinds, workload, image, path, version }: ProductSigns): Product[] {
    const own = workload ? workloads.filter((it) => workload.test(it.name)) : [];
    const mentioned = mentions.filter(({ product }) => product === id);
    const seen =
      implied.has(id) ||
      stated.get(id) !== undefined ||
      own.length > 0 ||
      mentioned.length > 0 ||
      (ownKinds !== undefined && kinds.some((kind) => ownKinds.test(kind))) ||
      (path !== undefined && paths.has(path)) ||
      (workload !== undefined && paths.has(new RegExp(`[/_]${workload.source.slice(1)}`)));
    if (!seen) return [];
    const holders = version ? content.resources(version[0]) : [];
    const found =
      stated.get(id) ??
      commonest(mentioned.map((it) => it.version)) ??
      commonest([
        ...holders.map(({ body }) => textAt(body, version?.[1] ?? '')),
        ...(image ? imageTags(own, image) : []),
      ]);
    return [{ id, name, version: found ?? null }];
  }
  return PRODUCTS.flatMap(find);
}
