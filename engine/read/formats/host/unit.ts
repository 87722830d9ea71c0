import type { ReadResource } from '../../reader.ts';
import type { ResourceBuilder } from '../../structure/resource-builder.ts';

/** Any short word, since few ways of saving leave `●`, `○` and `×` whole. */
export const BULLET = String.raw`(?:\S{1,12}\s+)?`;
/** The capture is the name less its suffix. */
export const SERVICE = String.raw`([\w:.@\\-]+)\.service`;
export const ACTIVE = 'active|inactive|failed|activating|deactivating|reloading|refreshing|maintenance';

/** Only `Running` and `Failed` say anything of health: many units are rightly inactive. */
export function phaseOf(active: string, sub: string): string {
  if (active === 'failed' || sub.startsWith('auto-restart')) return 'Failed';
  if (/^(?:active|reloading|refreshing)$/.test(active)) return 'Running';
  return active.charAt(0).toUpperCase() + active.slice(1);
}

export function setState(builder: ResourceBuilder, active: string, sub: string, line?: number): void {
  builder.set('active', active, line);
  builder.set('sub', sub, line);
  builder.set('status.phase', phaseOf(active, sub), line);
}

export function toUnit(builder: ResourceBuilder, name: string, endLine?: number): ReadResource {
  return builder.finish({ kind: 'Unit', group: 'systemd' }, name, undefined, endLine);
}
