import type { ReadResource } from '../../reader.ts';
import { isClusterWide, kindNamed } from '../../structure/kinds.ts';
import { given, ResourceBuilder } from '../../structure/resource-builder.ts';
import type { Cells } from '../../structure/table/header.ts';

export interface TableKind {
  resource: string;
  /** Only the Tanzu CLI prints these together. */
  headings: string[];
  /** False where the cells are not a row of this table. */
  shape: (builder: ResourceBuilder, cells: Cells) => boolean;
}

/** The CLI works out its own word from several objects. These are the phases that the Cluster must then have. */
const PHASES: Cells = { running: 'Provisioned', deleting: 'Deleting', failed: 'Failed' };

function cluster(builder: ResourceBuilder, { STATUS = '', CONTROLPLANE = '' }: Cells): boolean {
  if (Object.hasOwn(PHASES, STATUS)) builder.set('status.phase', PHASES[STATUS]);
  else if (/(?:Stalled|Failed)$/.test(STATUS)) builder.set('status.phase', STATUS);
  return /^[A-Za-z]*$/.test(STATUS) && /^(?:\d*\/\d*)?$/.test(CONTROLPLANE) && STATUS + CONTROLPLANE !== '';
}

function reconciled(builder: ResourceBuilder, { STATUS = '', DETAILS }: Cells): boolean {
  builder.set('status.friendlyDescription', given(STATUS));
  builder.set('status.usefulErrorMessage', given(DETAILS));
  return /^(?:$|Reconcil|Delet|Cancel|Pause)/.test(STATUS);
}

function packageInstall(builder: ResourceBuilder, cells: Cells): boolean {
  builder.set('spec.packageRef.refName', given(cells['PACKAGE-NAME']));
  builder.set('status.version', given(cells['PACKAGE-VERSION']));
  return reconciled(builder, cells) && /^\S+\.\S+$/.test(cells['PACKAGE-NAME'] ?? '');
}

function release(builder: ResourceBuilder, { VERSION, COMPATIBLE = '' }: Cells): boolean {
  builder.set('spec.version', VERSION);
  if (COMPATIBLE) builder.set('status.conditions.0', { type: 'Compatible', status: COMPATIBLE });
  return /^v\d/.test(VERSION ?? '') && /^(?:True|False|Unknown|)$/.test(COMPATIBLE);
}

const TABLES: TableKind[] = [
  { resource: 'cluster', headings: ['STATUS', 'CONTROLPLANE', 'WORKERS', 'KUBERNETES'], shape: cluster },
  { resource: 'packageinstall', headings: ['PACKAGE-NAME', 'PACKAGE-VERSION', 'STATUS'], shape: packageInstall },
  { resource: 'packagerepository', headings: ['REPOSITORY', 'STATUS', 'DETAILS'], shape: reconciled },
  // Since the package plugin is kctrl.
  {
    resource: 'packagerepository',
    headings: ['SOURCE', 'STATUS'],
    shape: (builder, cells) => reconciled(builder, cells) && /^\(\w+\)/.test(cells.SOURCE ?? ''),
  },
  { resource: 'tanzukubernetesrelease', headings: ['VERSION', 'COMPATIBLE'], shape: release },
];

export function tableKindOf(names: readonly string[]): TableKind | undefined {
  // kubectl prints the same kinds, always with one of these.
  if (names.some((name) => /^(?:AGE|CREATED|READY)\b/.test(name))) return undefined;
  return TABLES.find(({ headings }) => headings.every((heading) => names.includes(heading)));
}

export function rowResource(table: TableKind, cells: Cells, line: number, namespace?: string): ReadResource | null {
  const { NAME = '', NAMESPACE = '' } = cells;
  const kind = kindNamed(table.resource);
  const builder = new ResourceBuilder(line);
  const fits = /^[a-z\d][a-z\d.-]*$/.test(NAME) && /^[a-z\d-]*$/.test(NAMESPACE);
  if (!kind || !fits || !table.shape(builder, cells)) return null;
  builder.set('columns', cells);
  return builder.finish(kind, NAME, isClusterWide(kind.kind) ? undefined : NAMESPACE || namespace);
}
