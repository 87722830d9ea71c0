import { indentOf } from '../lines.ts';
import { withPlainSpaces } from '../resource-builder.ts';
import { headerOf } from '../table/header.ts';
import { type Entry, entryOf, PROSE_KEY, type Row } from './outline.ts';
import { isRowOf, tableHeaded } from './quota.ts';

/** The top-level keys of kubectl's describers. The text under any other is scanned as a log. */
const KNOWN_KEYS = new Set(
  `Name,Namespace,Labels,Annotations,API Version,Kind,Metadata,Spec,Status,Events,CreationTimestamp,Finalizers,Conditions,
  Controlled By,Priority,Priority Class Name,Runtime Class Name,Service Account,Node,Start Time,Termination Grace Period,
  Reason,Message,SeccompProfile,IP,IPs,NominatedNodeName,Init Containers,Containers,Ephemeral Containers,Readiness Gates,
  Volumes,QoS Class,Node-Selectors,Tolerations,Topology Spread Constraints,Roles,Taints,Unschedulable,Lease,Addresses,
  Capacity,Allocatable,System Info,PodCIDR,PodCIDRs,ProviderID,Non-terminated Pods,Allocated resources,Selector,Replicas,
  StrategyType,MinReadySeconds,RollingUpdateStrategy,Pod Template,OldReplicaSets,NewReplicaSet,Pods Status,Update Strategy,
  Volume Claims,Node-Selector,Desired Number of Nodes Scheduled,Current Number of Nodes Scheduled,
  Number of Nodes Scheduled with Up-to-date Pods,Number of Nodes Scheduled with Available Pods,Number of Nodes Misscheduled,
  Parallelism,Completions,Completion Mode,Suspend,Backoff Limit,Completed At,Duration,Active Deadline Seconds,Pods Statuses,
  StorageClass,Volume,Access Modes,VolumeMode,Used By,Mounted By,Claim,Reclaim Policy,Node Affinity,Source,Type,
  IP Family Policy,IP Families,Port,TargetPort,NodePort,Endpoints,LoadBalancer Ingress,Session Affinity,
  External Traffic Policy,Internal Traffic Policy,Min available,Max unavailable,Data,BinaryData,External Name,
  AppProtocol,Subsets,AddressType,Ports,Address,Ingress Class,Default backend,TLS,Rules,Created on,Scopes,IsDefaultClass,
  Provisioner,ReclaimPolicy,VolumeBindingMode,AllowVolumeExpansion,AllowedTopologies,Image pull secrets,Reference,
  Mountable secrets,Tokens,Min replicas,Max replicas,Service Name,Pod Management Policy`.split(/,\s*/),
);

/** A Service has these once for each port. */
const REPEATABLE = /^(?:Port|TargetPort|AppProtocol|NodePort|Endpoints|IP)$/;
/** After this many lines with no key, the rest is something else. */
const MAX_STRAYS = 2000;

export interface Block {
  entries: Entry[];
  /** Every line of the block. */
  rows: Row[];
}

export function rowAt(lines: readonly string[], index: number, firstLine: number, margin: number): Row {
  const whole = withPlainSpaces(lines[index] ?? '').trimEnd();
  const text = whole.slice(Math.min(margin, indentOf(whole)));
  const indent = text.length - text.trimStart().length;
  return { text, indent, line: firstLine + index, loose: indent === 0 && text !== '' };
}

const KEY_LINE = /^\s*[A-Z][\w ]*:(?:\s\s|$)/;

function isOutdentedKey(line: string, margin: number): boolean {
  const text = withPlainSpaces(line);
  return indentOf(text) < margin && KEY_LINE.test(text);
}

/** Whether an object's description starts here. In an excerpt, a `Name` may be that of something nested. */
export function startsBlock(lines: readonly string[], index: number): boolean {
  if (!/^\s*Name:\s+[\w.:@-]+\s*$/.test(lines[index] ?? '')) return false;
  const text = withPlainSpaces(lines[index] ?? '');
  const before = withPlainSpaces(lines[index - 1] ?? '');
  return (
    indentOf(text) === 0 ||
    indentOf(before) === 0 ||
    !/^\s*[A-Za-z][\w ./-]*:(?:\s|$)/.test(before) ||
    before.includes('Events:')
  );
}

/** One object's description, up to its events. */
export function readBlock(lines: readonly string[], start: number, firstLine: number): Block {
  const margin = indentOf(withPlainSpaces(lines[start] ?? ''));
  const entries: Entry[] = [];
  const rows: Row[] = [];
  const seen = new Set<string>();
  let inProse = false;
  let inData = false;
  let kept = 0;
  for (let index = start; index < lines.length && (inData || rows.length - kept < MAX_STRAYS); index++) {
    const row = rowAt(lines, index, firstLine, margin);
    if (margin > 0 && !inProse && !inData && isOutdentedKey(lines[index] ?? '', margin)) break;
    const table = row.indent === 0 && !inData && !inProse ? tableHeaded(row.text) : undefined;
    if (table || isRowOf(entries.at(-1)?.key, row.text)) {
      if (table) entries.push({ key: table, value: '', row, line: row.line, rows: [] });
      else entries.at(-1)?.rows.push(row);
      row.loose = false;
      kept = rows.push(row);
      continue;
    }
    const afterGap = rows.at(-1)?.text === '';
    const isData = /^(?:Binary)?Data$/.test(row.text) && lines[index + 1]?.trim() === '====';
    let entry = isData ? { key: row.text, value: '', row, line: row.line, rows: [] } : entryOf(row, true);
    if (row.indent === 0 && row.text !== '') {
      const key = entry?.key ?? '';
      // A ConfigMap's data is printed as it is, and may look like anything.
      const counts = inData
        ? isData || key === 'Events' || (key === 'Name' && afterGap && /^\s*Namespace: /.test(lines[index + 1] ?? ''))
        : KNOWN_KEYS.has(key) || (!inProse && entryOf(row, false) !== null);
      if (!counts) entry = null;
      if (entry && (key === 'Events' || (seen.has(key) && !REPEATABLE.test(key)))) {
        if (key === 'Events') kept = rows.length;
        if (key === 'Events' || key === 'Name' || !inProse) break;
        entry = null;
      }
      const foreign =
        !entry && !inData && (headerOf(row.text) || (!inProse && /^(?:apiVersion:|[{[]$)/.test(row.text)));
      if (foreign) break;
    }
    rows.push(row);
    if (entry && row.indent === 0) {
      entries.push(entry);
      seen.add(entry.key);
      row.loose = !KNOWN_KEYS.has(entry.key);
      inData = isData;
      inProse = entry.key === 'Message';
    } else {
      const parent = entries.at(-1);
      parent?.rows.push(row);
      row.loose = !inData && (row.loose || parent?.row.loose === true);
      if (entry && !inData && entryOf(row, false)) inProse = PROSE_KEY.test(entry.key);
    }
    if (entry && (row.indent === 0 || entryOf(row, false))) kept = rows.length;
    else if (row.text !== '' && (inData || (row.indent > 0 && kept === rows.length - 1))) kept = rows.length;
  }
  // With no events after it, nothing shows where a ConfigMap's data ends and other text begins.
  if (inData && start + rows.length === lines.length) for (const row of entries.at(-1)?.rows ?? []) row.loose = true;
  // What follows the last key is not part of its value: it may be any text after the paste.
  const end = rows[kept]?.line ?? Infinity;
  const last = entries.at(-1);
  if (last) last.rows = last.rows.filter(({ line }) => line < end);
  return { entries, rows: rows.slice(0, kept) };
}
