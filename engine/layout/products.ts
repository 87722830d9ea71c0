import { listAt, textAt, type BundleContent, type Product, type Resource } from '../model/index.ts';
import { at } from './layout.ts';
import { sample, type Paths } from './paths.ts';
import { PRODUCTS, type ProductSigns } from './product-table.ts';

const BODIES_READ = 6;
const HOLDER_GROUPS = new Set(['terraform.io', 'capvcd.vmware.com']);
const VERSION = /^v?\d+\.\d+[\w.+-]{0,60}$/;
const VERSION_FILE = at(
  '(?:cluster-info/cluster_version\\.json|serverversion\\.json|kubernetes-version\\.txt|{any}kubectl{any}_version)$',
);
const SERVER_VERSION = /"gitVersion": ?"(v[^"]+)"|^(?:Server Version: (?:.{0,60}GitVersion:")?)?(v\d[\w.+-]+)/m;

/** In the middle of an upgrade there are two, and the one that most have is given. */
function commonest(versions: (string | undefined)[]): string | undefined {
  const valid = versions.filter((version) => version !== undefined && VERSION.test(version));
  const count = (version: string | undefined): number => valid.filter((it) => it === version).length;
  return valid.toSorted((a, b) => count(b) - count(a))[0];
}

function imageTags(workloads: Resource[], image: RegExp): (string | undefined)[] {
  return sample(workloads, BODIES_READ)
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
    .sort((a, b) => a.id - b.id);
}

function serverVersion(paths: Paths): string | undefined {
  const files = sample([...paths.fitting(VERSION_FILE)], BODIES_READ);
  return commonest(
    files.map(({ file }) => SERVER_VERSION.exec(paths.head(file.path, 20).join('\n'))?.slice(1).join('')),
  );
}

/** The Supervisor records the version of VKS in the package that installs it. */
function vksVersion(content: BundleContent): string | undefined {
  const installs = content.resources('PackageInstall').filter(({ name }) => name === 'svc-tkg.vsphere.vmware.com');
  return commonest(installs.slice(0, BODIES_READ).map(({ body }) => textAt(body, 'status.version')));
}

/** `openings` holds the first lines of some files, which is all that shows a product in a paste. */
export function productsIn(content: BundleContent, paths: Paths, openings: string): Product[] {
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
  const stated = new Map([
    ['kubernetes', serverVersion(paths)],
    ['vks', vksVersion(content)],
  ]);

  function find({ id, name, kinds: ownKinds, workload, image, path, text, version }: ProductSigns): Product[] {
    const own = workload ? workloads.filter((it) => workload.test(it.name)) : [];
    const mention = text?.exec(openings);
    const seen =
      implied.has(id) ||
      stated.get(id) !== undefined ||
      own.length > 0 ||
      Boolean(mention) ||
      (ownKinds !== undefined && kinds.some((kind) => ownKinds.test(kind))) ||
      (path !== undefined && paths.has(path)) ||
      (workload !== undefined && paths.has(new RegExp(`[/_]${workload.source.slice(1)}`)));
    if (!seen) return [];
    const holders = version ? sample(content.resources(version[0]), BODIES_READ) : [];
    const found =
      stated.get(id) ??
      mention?.[1] ??
      commonest([
        ...holders.map(({ body }) => textAt(body, version?.[1] ?? '')),
        ...(image ? imageTags(own, image) : []),
      ]);
    return [{ id, name, version: found ?? null }];
  }
  return PRODUCTS.flatMap(find);
}
