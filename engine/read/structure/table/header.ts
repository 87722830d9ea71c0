import { cellsOf, columnsOf } from '../columns.ts';
import { type KindName, kindNamed } from '../kinds.ts';

/** Cells by heading. */
export type Cells = Record<string, string>;

export interface Header {
  names: string[];
  /** Null when the line does not fit the columns. */
  cellsOf(row: string): Cells | null;
}

const START = /^\s*(?:NAMESPACE|NAME|LAST ?SEEN)[↑↓]?\s+[A-Z][A-Z\d\s()%/._↑↓-]*$/;
const TWO_WORDS =
  /(?:LAST|FIRST) SEEN|NOMINATED NODE|READINESS GATES|NODE SELECTOR|ACCESS MODES|RECLAIM POLICY|MIN AVAILABLE|MAX UNAVAILABLE|ALLOWED DISRUPTIONS|PACKAGE (?:NAME|VERSION)|LAST SCHEDULE|CREATED AT|\S+/g;

/** For a paste through a web page, which leaves one space between cells. Only the free text may then hold spaces. */
function squeezedCells(row: string, names: readonly string[]): string[] | null {
  const words: string[] = row.match(/\S+(?: \([^()]*\)(?!\S))?/g) ?? [];
  const spare = words.length - names.length;
  const free = names.findIndex((name) => name === 'MESSAGE' || name === 'DESCRIPTION');
  if (spare < 0 || (spare > 0 && free < 0)) return null;
  if (spare > 0) words.splice(free, spare + 1, words.slice(free, free + spare + 1).join(' '));
  return words;
}

export function headerOf(line: string): Header | null {
  if (line.length > 20_000 || !START.test(line)) return null;
  // k9s marks the column that it sorts by.
  const text = line.replace(/[↑↓]/, ' ');
  const columns = columnsOf(text);
  const squeezed = columns.length === 1;
  const names = squeezed ? (text.match(TWO_WORDS) ?? []) : columns.map(({ name }) => name);
  return {
    names,
    cellsOf(row) {
      const cells = squeezed ? squeezedCells(row, names) : cellsOf(row, columns);
      return cells && Object.fromEntries(names.map((name, index) => [name, cells[index] ?? '']));
    },
  };
}

/** Headings that only one kind has together. The first match wins. */
const SIGNATURES: [kind: string, ...headings: string[]][] = [
  ['pod', 'READY', 'STATUS', 'RESTARTS'],
  ['node', 'STATUS', 'ROLES', 'AGE'],
  ['daemonset', 'DESIRED', 'CURRENT', 'NODE SELECTOR'],
  ['kubeadmcontrolplane', 'INITIALIZED', 'API SERVER AVAILABLE'],
  ['kubeadmcontrolplane', 'CLUSTER', 'INITIALIZED', 'VERSION'],
  ['cluster', 'CLUSTERCLASS', 'PHASE'],
  ['machine', 'PROVIDERID', 'PHASE'],
  ['machine', 'CLUSTER', 'NODENAME', 'PHASE'],
  ['machine', 'CLUSTER', 'NODE NAME', 'PHASE'],
  ['machinedeployment', 'PHASE', 'UPDATED', 'UNAVAILABLE'],
  ['machinedeployment', 'CLUSTER', 'DESIRED', 'UP-TO-DATE', 'PHASE'],
  ['machinehealthcheck', 'EXPECTEDMACHINES', 'MAXUNHEALTHY'],
  ['service', 'CLUSTER-IP', 'PORT(S)'],
  ['persistentvolume', 'RECLAIM POLICY', 'CLAIM'],
  ['persistentvolumeclaim', 'STATUS', 'VOLUME', 'CAPACITY'],
  ['storageclass', 'PROVISIONER', 'AGE'],
  ['volumeattachment', 'ATTACHER', 'ATTACHED'],
  ['poddisruptionbudget', 'ALLOWED DISRUPTIONS'],
  ['poddisruptionbudget', 'ALLOWED-DISRUPTIONS'],
  ['cronjob', 'SCHEDULE', 'SUSPEND'],
  ['job', 'COMPLETIONS', 'DURATION'],
  ['horizontalpodautoscaler', 'REFERENCE', 'MINPODS'],
  ['ingress', 'HOSTS', 'ADDRESS', 'PORTS'],
  ['endpointslice', 'ADDRESSTYPE', 'ENDPOINTS'],
  ['networkpolicy', 'POD-SELECTOR', 'AGE'],
  ['resourcequota', 'REQUEST', 'LIMIT', 'AGE'],
  ['certificatesigningrequest', 'REQUESTOR', 'CONDITION'],
  ['packageinstall', 'PACKAGE NAME', 'PACKAGE VERSION', 'DESCRIPTION'],
  ['package', 'PACKAGEMETADATA NAME', 'VERSION'],
  ['app', 'DESCRIPTION', 'SINCE-DEPLOY'],
  ['tanzukubernetescluster', 'CONTROL PLANE', 'WORKER'],
  ['clusteroperator', 'AVAILABLE', 'PROGRESSING', 'DEGRADED'],
  ['apiservice', 'SERVICE', 'AVAILABLE', 'AGE'],
  ['certificate', 'READY', 'SECRET', 'AGE'],
  ['secret', 'TYPE', 'DATA', 'AGE'],
];

/** Whole headers that are usual for one kind, though other kinds may print the same. */
const USUAL: Record<string, string> = {
  'READY,UP-TO-DATE,AVAILABLE,AGE': 'deployment',
  'DESIRED,CURRENT,UP-TO-DATE,AVAILABLE,AGE': 'deployment',
  'DESIRED,CURRENT,READY,AGE': 'replicaset',
  'STATUS,AGE': 'namespace',
  'DATA,AGE': 'configmap',
  'ENDPOINTS,AGE': 'endpoints',
  'SECRETS,AGE': 'serviceaccount',
  'STATUS,MESSAGE,ERROR': 'componentstatus',
};

export function certainKind({ names }: Header): KindName | null {
  const signature = SIGNATURES.find(([, ...headings]) => headings.every((heading) => names.includes(heading)));
  return signature ? kindNamed(signature[0]) : null;
}

export function usualKind({ names }: Header): KindName | null {
  const own = names.filter((name) => !/^(?:NAMESPACE|NAME|LABELS|CONTAINERS|IMAGES|SELECTOR)$/.test(name));
  const kind = kindNamed(USUAL[own.join()] ?? '');
  return kind?.kind === 'Namespace' && names.includes('NAMESPACE') ? null : kind;
}
