import type { ObjectRef } from '../../engine/api/index.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';

export type Selection = ObjectRef & { id?: number };

export function selectionOf({ kind, name, namespace, cluster, id }: Params): Selection | null {
  return kind && name ? { kind, name, namespace, cluster, id: id ? Number(id) : undefined } : null;
}

/** The params that select a resource, or with only a kind, none. */
export function paramsOf({ kind, name, namespace, cluster, id }: Partial<ObjectRef> & { id?: number | null }): Params {
  return { kind, name, namespace, cluster, id: id?.toString() };
}

export function select(resource: ObjectRef & { id: number | null }, how: 'pointer' | 'keyboard'): void {
  setParams(paramsOf(resource), { replace: how === 'keyboard' });
}

export function isSelected(resource: ObjectRef & { id: number | null }, selection: Selection | null): boolean {
  if (selection?.kind !== resource.kind || selection.name !== resource.name) return false;
  if (selection.id !== undefined) return selection.id === resource.id;
  return (['namespace', 'cluster'] as const).every((part) => !selection[part] || selection[part] === resource[part]);
}

/** Whether some texts hold each word of a filter, in any case. */
export function wordFilter(filter = ''): (texts: (string | undefined)[]) => boolean {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  return (texts) => words.every((word) => texts.some((text) => text?.toLowerCase().includes(word)));
}

export function focusDetail(): void {
  document.querySelector<HTMLElement>('.resources-detail [role=tab][aria-selected=true]')?.focus();
}
