import { clusterOf } from '../layout/cluster.ts';
import { type Edges, edgesOf } from '../layout/edges.ts';
import { involvedObject, messagesOf, newestTimeIn } from '../match/resource-messages.ts';
import { healthOf, linksIn, messageOf, type Notice, type Origin, textAt, UserError, weightOf } from '../model/index.ts';
import type { CollectorFile, ReadResource } from '../read/reader.ts';
import { readStructure } from '../read/structure.ts';
import { Outputs } from '../read/structure/outputs.ts';
import { secretsIn } from '../redact/known.ts';
import { type HostOutput, hostOutputsIn } from '../snapshot/clusters/hosts.ts';
import { type TargetLines, targetLinesIn } from '../snapshot/clusters/targets.ts';
import { listsIn, type ReadList } from '../snapshot/listings/outputs.ts';
import { pack } from '../store/codec.ts';
import type { StoredFile } from '../store/file-table.ts';
import type { StoredLog } from '../store/log-table.ts';
import { type NewResource, resourceId } from '../store/resource-table.ts';
import { momentsOf } from './moments.ts';
import { defineTask, type TaskContext } from './task.ts';

/** Lines of a file that are to be scanned as a log. */
export interface LogRange {
  file: number;
  line: number;
  endLine: number;
  origin: Origin;
  parts: StoredLog['parts'];
  clock?: StoredLog['clock'];
}

/** What the commands and lists of a file tell, beyond its resources. */
export interface FileOutputs {
  path: string;
  lists: ReadList[];
  targetLines: TargetLines[];
  hosts: HostOutput[];
}

/** A file to read. One that holds something large is put off, to be read alone from the section at which it stopped. */
export interface FileToRead extends StoredFile {
  resume?: { section: number; bytes: number };
}

class PutOff extends Error {}

export interface ReadBatch {
  resources: NewResource[];
  secrets: string[];
  logs: LogRange[];
  /** Of the files that have logs, by their ids. */
  edges: [number, Edges][];
  outputs: FileOutputs[];
  notices: Notice[];
  putOff: FileToRead[];
  /** How much of the files was read for this batch. */
  bytes: number;
}

const RESOURCES_PER_BATCH = 500;
const emptyBatch = (): ReadBatch => ({
  resources: [],
  secrets: [],
  logs: [],
  edges: [],
  outputs: [],
  notices: [],
  putOff: [],
  bytes: 0,
});

function toRow(resource: ReadResource, file: number, ordinal: number): NewResource {
  const { kind, name, group, line, endLine, body } = resource;
  const health = healthOf(kind, body);
  const messages = messagesOf(resource, health);
  return {
    id: resourceId(file, ordinal),
    file,
    line,
    endLine,
    kind,
    name,
    group,
    cluster: resource.cluster ?? '',
    namespace: resource.namespace ?? '',
    holders: resource.holders?.length ? JSON.stringify(resource.holders) : '',
    partial: Number(resource.partial),
    health,
    uid: textAt(body, 'metadata.uid') ?? '',
    involvedName: kind === 'Event' ? (involvedObject(resource)?.name ?? null) : null,
    time: newestTimeIn(resource),
    // A row or a description is joined with others, and nothing follows the edges of an event.
    links: resource.partial || kind === 'Event' ? null : JSON.stringify(linksIn(body)),
    messages: messages.length > 0 ? JSON.stringify(messages) : null,
    moments: kind === 'Event' ? null : JSON.stringify(momentsOf(resource, health)),
    body: resource.isVerbatim ? null : pack(Buffer.from(JSON.stringify(body))),
  };
}

/** Adds to `batch`, and pauses after each resource so that a full batch can be sent. */
function* readFile(file: FileToRead, { store, limits }: TaskContext, batch: ReadBatch): Generator<void> {
  const cluster = clusterOf(file.path);
  let uncovered = 1;
  const { resume } = file;
  let [ordinal, weight, sections, counted] = [0, 0, 0, resume?.bytes ?? 0];
  const isNew = (): boolean => sections >= (resume?.section ?? 0);
  const beforeLarge = (): void => {
    if (!resume) throw new PutOff();
  };
  let collector: CollectorFile | undefined;
  const parts: LogRange['parts'] = [];
  const scanAsLog = (line: number, endLine: number, origin: Origin = {}, clock?: LogRange['clock']): void => {
    if (line > endLine) return;
    const range = { file: file.id, line, endLine, origin, parts: parts.splice(0), ...(clock && { clock }) };
    if (isNew()) batch.logs.push(range);
  };
  try {
    const text = store.fileTable.text(file);
    if (text.hasLongLine) beforeLarge();
    const outputs = new Outputs();
    for (const section of readStructure(text, { limits, outputs, beforeLarge })) {
      if (section.type === 'notice') {
        batch.notices.push(section.notice);
        continue;
      }
      if (section.type === 'log' || !section.alsoLog) {
        scanAsLog(uncovered, section.line - 1);
        if (section.type === 'log') {
          scanAsLog(section.line, section.endLine, section.origin, section.clock);
          collector ??= section.collector;
        }
        uncovered = Math.max(uncovered, section.endLine + 1);
      } else if (section.origin) parts.push({ line: section.line, endLine: section.endLine, origin: section.origin });
      for (const read of section.type === 'resources' ? section.resources : []) {
        if (weight > limits.objects) break;
        const id = ordinal++;
        weight += weightOf(read.kind);
        if (!isNew()) continue;
        const resource = cluster === undefined ? read : { ...read, cluster };
        batch.resources.push(toRow(resource, file.id, id));
        for (const secret of secretsIn(resource)) batch.secrets.push(secret);
        const reached = Math.floor((file.size * read.endLine) / file.lines);
        batch.bytes += reached - counted;
        counted = reached;
        yield;
      }
      sections++;
      // One beyond the limit shows that there are more.
      if (weight > limits.objects) break;
    }
    const told = {
      lists: listsIn(text, outputs.all),
      targetLines: targetLinesIn(text, outputs.all),
      hosts: hostOutputsIn(outputs.all),
    };
    if (Object.values(told).some(({ length }) => length > 0)) batch.outputs.push({ path: file.path, ...told });
  } catch (error) {
    // Damage to the store ends the import. A file that trips a reader is still scanned as text.
    if (error instanceof UserError) throw error;
    if (error instanceof PutOff)
      return void batch.putOff.push({ ...file, resume: { section: sections, bytes: counted } });
    batch.notices.push({
      code: 'unparsed',
      file: file.path,
      text: `Scanned as text from line ${uncovered}: ${messageOf(error)}`,
    });
  }
  scanAsLog(uncovered, file.lines);
  if (batch.logs.at(-1)?.file === file.id)
    batch.edges.push([file.id, { ...edgesOf(store.fileTable.text(file)), collector }]);
  batch.bytes += file.size - counted;
}

/** Reads the resources out of files, and tells which of their lines are left to scan as logs. */
export default defineTask('read-files', function* (files: FileToRead[], context): Generator<ReadBatch> {
  const batch = emptyBatch();
  context.store.fileTable.fetchSmall(files);
  for (const file of files) {
    for (const _ of readFile(file, context, batch)) {
      if (batch.resources.length < RESOURCES_PER_BATCH) continue;
      yield { ...batch };
      Object.assign(batch, emptyBatch());
    }
  }
  yield batch;
});
