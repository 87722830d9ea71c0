import type { Platform } from '../model/index.ts';
import type { Layout } from './layout.ts';

const families = import.meta.glob<Layout | Layout[]>('./families/*.ts', { eager: true, import: 'default' });

/** By rank, and then by the name of their file. */
export const LAYOUTS: readonly Layout[] = Object.values(families)
  .flat()
  .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));

/** The platform that the layouts with these names show, if they agree. */
export function platformOfLayouts(names: readonly string[]): Platform | undefined {
  const [only, other] = new Set(
    LAYOUTS.flatMap(({ name, platform }) => (name && names.includes(name) && platform) || []),
  );
  return other ? undefined : only;
}
