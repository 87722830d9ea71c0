import type { StoredBundle } from '../../engine/api/index.ts';

/** `Kubernetes 1.28.4, etcd` */
export function formatProducts(products: StoredBundle['products']): string {
  return products.map(({ name, version }) => (version ? `${name} ${version}` : name)).join(', ');
}
