import { isObject, type JsonObject, type ResourceContent, textAt } from '../../model/index.ts';
import type { ResourceSection } from '../reader.ts';
import { columnsOf } from './columns.ts';
import { groupOf, kindNamed } from './kinds.ts';
import type { Lines } from './lines.ts';
import type { ListEnd } from './segment.ts';
import { headerOf } from './table/header.ts';

/** What stands in the lines that no resource covers, as far as the first that is not kubectl's. */
export interface Gap {
  /** An error, or a mark that something was left out. */
  flawed?: true;
  /** Other text: `adjoining` where no empty line parts it from what is above. */
  other?: 'adjoining' | 'apart';
  /** kubectl said that it found nothing, and in which namespace. */
  nothingIn?: string;
}

/** The objects of one kind in one namespace of a run. */
export interface Members {
  kind: string;
  namespace: string;
  count: number;
  /** It has the object that Kubernetes itself puts in every such list, or the kind has none. */
  hasFixture: boolean;
}

/** A list, a table, or objects that are in neither. */
export interface Run {
  form: 'list' | 'table' | 'loose';
  line: number;
  list?: ListEnd;
  members: Members[];
  /** Part of it is cut, left out or not read. */
  broken: boolean;
  /** Every object came from an API server. */
  served: boolean;
  hasRunning: boolean;
  /** By heading, the length of each column's longest cell as a table's header shows it, until a row has such a cell. */
  room: Record<string, number>;
  after: Gap;
}

/** What one command printed, or a stretch of a file with no command. */
export interface Output {
  command: string | null;
  /** What stands before the command on its line. Null when the command has no line. */
  prompt: string | null;
  line: number;
  endLine: number;
  before: Gap;
  runs: Run[];
}

const FIXTURES = new Map([
  ['ServiceAccount', 'default'],
  ['ConfigMap', 'kube-root-ca.crt'],
  ['Namespace', 'kube-system'],
]);

const ERROR = /^(?:error\b|Unable to connect|The connection to the server|You must be logged in|\^C|Killed$)/i;
const ELISION =
  /^[\s#/<[({*-]*(?:\.{2,}|…|⋮|(?:\. ){2}|:$|(?:\d+ )?(?:more\b|(?:\w+ ){0,2}(?:snip|truncated|omitted|trimmed|elided)))/i;
const NOTHING = /^No resources found(?: in (\S+) namespace)?\.?\s*$/;
/** Warnings of the server, and the client's own log of throttling and of API groups that do not answer. */
const CHATTER = /^(?:\s*(?:---)?\s*$|Warning: |[IWE]\d{4} [\d:.]+ +\d+ (?:request|memcache|warnings|loader)\.go:)/;

export const isFlaw = (text: string): boolean => ERROR.test(text) || ELISION.test(text);

/** kubectl makes a column as wide as its longest cell and three spaces, and older releases at least ten wide. */
const COLUMN = { padding: 3, leastWidth: 10 };

function roomOf(header: string): Run['room'] {
  const columns = columnsOf(header);
  return Object.fromEntries(
    columns.flatMap(({ name, start }, index) => {
      const width = (columns[index + 1]?.start ?? start) - start;
      return width > Math.max(COLUMN.leastWidth, name.length + COLUMN.padding) ? [[name, width - COLUMN.padding]] : [];
    }),
  );
}

/** A listing names no group, so a Knative Service must not pass for a Service. */
export function isUsualGroup(kind: string, group: string): boolean {
  const usual = kindNamed(kind);
  return !usual || usual.group === group || group === 'extensions' || group === 'events.k8s.io';
}

/** Nobody applies these kinds. Most are made up for each request, and so have no uid, version or status. */
export function isReportedKind(kind: string, group: string): boolean {
  return /^(?:Event|ComponentStatus)$/.test(kind) ? isUsualGroup(kind, group) : /(?:^|\.)metrics\.k8s\.io$/.test(group);
}

/** Whether it is of such a kind, or has anything that an API server adds. A dry run prints an empty status. */
export function isServed(body: JsonObject): boolean {
  const { metadata, status } = body;
  if (isObject(metadata) && (metadata.uid || metadata.resourceVersion || metadata.creationTimestamp)) return true;
  if (isObject(status) && Object.keys(status).length > 0) return true;
  return isReportedKind(textAt(body, 'kind') ?? '', groupOf(textAt(body, 'apiVersion') ?? ''));
}

/** Follows a walk through a file, and sums up each command's output without holding its resources. */
export class Outputs {
  readonly all: Output[] = [];
  #lines!: Lines;
  #output!: Output;
  #run: Run | undefined;
  #members = new Map<string, Members>();
  /** The first line that is not yet accounted for. */
  #next = 1;

  open(lines: Lines, line: number, command: string | null): void {
    this.#lines = lines;
    this.#begin(line, command, null);
  }

  /** A line that ends one output and starts another. */
  boundary(line: number, command: string | null, prompt: string | null): void {
    this.close(line - 1);
    this.#begin(line, command, prompt);
    this.#next = line + 1;
  }

  close(endLine: number): void {
    this.#passTo(endLine + 1);
    this.#output.endLine = endLine;
    if (endLine >= this.#output.line) this.all.push(this.#output);
  }

  /** What a text reader claimed. */
  text({ line, endLine, resources }: ResourceSection): void {
    const gap = this.#passTo(line);
    const columns = resources.at(-1)?.body.columns;
    const goesOn = this.#run?.form === 'loose' || (this.#run?.form === 'table' && isObject(columns));
    const first = this.#lines.at(line).replaceAll('\u00a0', ' ');
    if (headerOf(first)) this.#start('table', line, roomOf(first));
    else if (!goesOn) this.#start('loose', line);
    else if (gap.flawed || gap.other) this.spoil();
    if (isObject(columns) && columns.AGE === '') this.spoil();
    this.#add(resources, endLine);
  }

  startDocument(line: number): void {
    this.#passTo(line);
    // A log of JSON records is many documents that hold nothing.
    const idle = this.#output.runs.slice(-2).filter((run) => run.broken && run.members.length === 0);
    if (idle.length === 2) this.#output.runs.pop();
    this.#start('loose', line);
  }

  /** A document, or an item or the frame of a list. */
  segment({ line, endLine, resources }: ResourceSection): void {
    const gap = this.#passTo(line);
    if (gap.flawed) this.spoil();
    this.#add(resources, endLine);
  }

  endList(list: ListEnd): void {
    if (this.#run) Object.assign(this.#run, { form: 'list', list });
  }

  spoil(): void {
    if (this.#run) this.#run.broken = true;
  }

  #begin(line: number, command: string | null, prompt: string | null): void {
    this.#output = { command, prompt, line, endLine: line, before: {}, runs: [] };
    this.#run = undefined;
    this.#next = line;
  }

  #start(form: Run['form'], line: number, room: Run['room'] = {}): void {
    this.#run = { form, line, members: [], broken: false, served: true, hasRunning: false, room, after: {} };
    this.#members = new Map();
    this.#output.runs.push(this.#run);
  }

  #add(resources: readonly ResourceContent[], endLine: number): void {
    this.#next = Math.max(this.#next, endLine + 1);
    const run = this.#run;
    if (!run) return;
    for (const { kind, group, namespace = '', name, body, holders, partial } of resources) {
      if (holders?.length) continue;
      const key = `${kind} ${namespace}`;
      let members = this.#members.get(key);
      if (!members) {
        this.#members.set(key, (members = { kind, namespace, count: 0, hasFixture: !FIXTURES.has(kind) }));
        run.members.push(members);
        run.broken ||= !isUsualGroup(kind, group);
      }
      members.count++;
      members.hasFixture ||= FIXTURES.get(kind) === name;
      run.served &&= partial || isServed(body);
      for (const heading in run.room)
        if ((textAt(body, ['columns', heading])?.length ?? Infinity) >= run.room[heading]!) delete run.room[heading];
      run.hasRunning ||= isObject(body.columns) && textAt(body.columns, 'STATUS') === 'Running';
    }
  }

  #passTo(end: number): Gap {
    const gap: Gap = {};
    for (let line = this.#next; line < end && !gap.flawed && !gap.other; line++) {
      const text = this.#lines.at(line);
      const nothing = NOTHING.exec(text);
      if (nothing) gap.nothingIn = nothing[1] ?? '';
      else if (isFlaw(text)) gap.flawed = true;
      else if (!CHATTER.test(text)) gap.other = line === this.#next ? 'adjoining' : 'apart';
    }
    if (end > this.#next) Object.assign(this.#run?.after ?? this.#output.before, gap);
    this.#next = Math.max(this.#next, end);
    return gap;
  }
}
