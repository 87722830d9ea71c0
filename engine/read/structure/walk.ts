import { isObject, type Json, type Limits, type Origin } from '../../model/index.ts';
import { MinikubeLogs } from '../formats/minikube/logs.ts';
import type { CollectorFile, Section } from '../reader.ts';
import { boundaryOf } from './boundary.ts';
import { splitJson, startsJson } from './json/split.ts';
import { parseKubectl } from './kubectl.ts';
import { isBlank, type Lines, skipBlank } from './lines.ts';
import type { Outputs } from './outputs.ts';
import type { Readers } from './registry.ts';
import { listEndOf, type Segment } from './segment.ts';
import { TOO_LONG, Windows } from './windows.ts';
import { isSeparator, splitYaml, startsObject, startsYaml } from './yaml/split.ts';

/** `text` marks lines that were looked at and found to be no resource. */
export type ScannedRange = Section | { type: 'text'; line: number; endLine: number };

/** Beyond so many documents that are no resource, their separators no longer cut the file into as many logs. */
const MAX_UNREAD = 1000;

/** kubectl's words in place of a log that it could not get. */
const COLLECTOR_ERROR = /^(?:Request log|Create log request) error:/;
const END_MARKER = '==== END logs for container ';
const DUMP: CollectorFile = { layout: 'kubectl cluster-info dump', time: null, products: [] };

function originOfLogs(command: string | null): Origin | null {
  const kubectl = parseKubectl(command);
  if (kubectl?.verb !== 'logs') return null;
  const [target = '', named] = kubectl.operands;
  const pod = /^(?:pods?\/)?([a-z0-9][a-z0-9.-]*)$/.exec(target)?.[1];
  const { namespace, container = named, previous } = kubectl;
  return {
    ...(namespace && { namespace }),
    ...(pod && { pod }),
    ...(container && { container }),
    ...(previous && { previous }),
  };
}

/** The items of a list that was parsed whole, as an empty one is. */
function itemsOf(value: Json): Json[] | undefined {
  const items = isObject(value) && 'items' in value ? (value.items ?? []) : value;
  return Array.isArray(items) ? items : undefined;
}

function tell(outputs: Outputs, segment: Segment, stretch: ScannedRange): void {
  const resources = stretch.type === 'resources' ? stretch.resources : [];
  const items = segment.type === 'document' ? itemsOf(segment.value) : undefined;
  const isRead = items ? items.length === resources.length : stretch.type === 'resources';
  outputs.segment({ type: 'resources', line: segment.line, endLine: segment.endLine, resources });
  if (!isRead || (segment.type === 'document' && segment.maybeCut)) outputs.spoil();
  if (segment.ends) outputs.endList(segment.ends);
  else if (items && segment.type === 'document') outputs.endList(listEndOf(segment.value));
}

/** One pass over a file: from boundary to boundary, and within a command's output from one format to the next. */
export class Walk {
  private line = 1;
  /** Nothing of the current command's output has been passed yet. */
  private leads = true;
  private unread = 0;
  private minikube: MinikubeLogs | undefined;
  private readonly windows: Windows;

  constructor(
    private readonly lines: Lines,
    private readonly readers: Readers,
    private readonly limits: Limits,
    private command: string | null,
    private readonly seekDocuments: boolean,
    private readonly outputs?: Outputs,
  ) {
    this.windows = new Windows(lines);
  }

  *stretches(from: number): Generator<ScannedRange> {
    this.line = from;
    this.leads = from === 1;
    this.outputs?.open(this.lines, from, null);
    while ((this.line = skipBlank(this.lines, this.line)) <= this.lines.last) {
      const text = this.lines.at(this.line);
      const boundary = boundaryOf(text);
      if (boundary?.type === 'container') yield* this.containerLog(boundary.origin);
      else if (boundary?.type === 'section') yield* this.minikubeSection();
      else if (boundary) {
        // A command and its output are often fenced apart.
        if (boundary.type === 'command') this.command = boundary.command;
        else if (!this.leads) this.command = null;
        this.outputs?.boundary(this.line, this.command, boundary.type === 'command' ? (boundary.prompt ?? text) : null);
        this.leads = true;
        this.line++;
        const origin = boundary.type === 'command' && originOfLogs(this.command);
        if (origin) yield* this.commandLog(origin);
      } else if (this.seekDocuments && (startsObject(text) || startsJson(text))) yield* this.document(this.lines);
      else if (this.seekDocuments && isSeparator(text)) yield this.separator();
      else yield* this.text();
    }
    this.outputs?.close(this.lines.last);
  }

  private *containerLog(origin: Origin): Generator<ScannedRange> {
    const start = this.line + 1;
    yield { type: 'resources', line: this.line, endLine: this.line, resources: [] };
    let marker = -1;
    let line = start;
    for (; line <= this.lines.last; line++) {
      const text = this.lines.at(line);
      if (!text.includes('==== ')) continue;
      marker = text.indexOf(END_MARKER);
      if (marker >= 0 || boundaryOf(text)?.type === 'container') break;
    }
    // A log without a final newline shares its last line with the marker.
    const endLine = marker > 0 ? line : line - 1;
    const unread = endLine === start && COLLECTOR_ERROR.test(this.lines.at(start));
    if (endLine >= start && !unread) yield { type: 'log', line: start, endLine, origin, collector: DUMP };
    if (marker === 0) yield { type: 'resources', line, endLine: line, resources: [] };
    this.line = marker >= 0 ? line + 1 : line;
  }

  private *minikubeSection(): Generator<ScannedRange> {
    const { line } = this;
    const part = (this.minikube ??= new MinikubeLogs(this.lines, line)).partAt(line);
    this.outputs?.boundary(line, part.command ?? null, this.lines.at(line));
    yield { type: 'resources', line, endLine: line, resources: [] };
    this.line = part.endLine + 1;
    this.command = null;
    const sections = part.command ? this.readers.readText(this.minikube.textOf(part), line + 1, part.command) : [];
    if (sections.length === 0 && part.endLine > line) yield this.minikube.logOf(part);
    for (const section of sections) {
      this.outputs?.text(section);
      yield section;
    }
  }

  private *commandLog(origin: Origin): Generator<ScannedRange> {
    const start = this.line;
    while (this.line <= this.lines.last && !boundaryOf(this.lines.at(this.line))) this.line++;
    if (this.line > start) yield { type: 'log', line: start, endLine: this.line - 1, origin };
  }

  private separator(): ScannedRange {
    const line = this.line++;
    this.leads = true;
    const next = line < this.lines.last && this.unread < MAX_UNREAD && startsObject(this.lines.at(line + 1));
    return next ? { type: 'resources', line, endLine: line, resources: [] } : { type: 'text', line, endLine: line };
  }

  private *text(): Generator<ScannedRange> {
    const { window, isCut } = this.windows.at(this.line);
    const end = this.line + window.length;
    for (const section of this.readers.readText(window, this.line, this.command)) {
      if (isCut && section.endLine === end - 1 && !section.readOn && !section.alsoLog)
        this.readers.report('The rest of one output', { code: 'limit', reason: TOO_LONG, line: end });
      yield* this.documentsBefore(section.line, { ...this.lines, last: section.line - 1 });
      this.outputs?.text(section);
      yield section;
      this.line = section.endLine + 1;
      this.leads = false;
    }
    yield* this.documentsBefore(end, this.lines);
  }

  /** Documents that start before line `end`. They may run on as far as `lines` does. */
  private *documentsBefore(end: number, lines: Lines): Generator<ScannedRange> {
    if (!this.seekDocuments) this.line = end;
    for (let afterGap = true; this.line < end;) {
      const text = lines.at(this.line);
      const mayStart = afterGap || text[0] !== ' ';
      afterGap = isBlank(text) || text[0] === '#' || isSeparator(text);
      if (afterGap) {
        this.leads ||= isSeparator(text);
        this.line++;
      } else if (startsJson(text) || startsObject(text) || (mayStart && startsYaml(text))) yield* this.document(lines);
      else {
        this.leads = false;
        this.line++;
      }
    }
  }

  private *document(lines: Lines): Generator<ScannedRange> {
    const split = startsJson(lines.at(this.line)) ? splitJson : splitYaml;
    const start = this.line++;
    this.outputs?.startDocument(start);
    for (const segment of split(lines, start, this.limits, this.leads)) {
      this.line = Math.max(this.line, segment.endLine + 1);
      const stretch = this.claim(segment);
      if (stretch.type === 'text') this.unread++;
      if (this.outputs) tell(this.outputs, segment, stretch);
      yield stretch;
    }
    this.leads = false;
  }

  private claim(segment: Segment): ScannedRange {
    const { line, endLine } = segment;
    if (segment.type === 'frame') return { type: 'resources', line, endLine, resources: [] };
    if (segment.type === 'text') {
      if (segment.problem) this.readers.report(segment.format, segment.problem);
      return { type: 'text', line, endLine };
    }
    const resources = this.readers.readDocument(segment, this.command);
    if (!resources) return { type: 'text', line, endLine };
    for (const resource of resources) {
      if (segment.maybeCut) resource.partial = true;
      if (resource.isVerbatim && resource.body !== segment.value) resource.isVerbatim = false;
    }
    return { type: 'resources', line, endLine, resources };
  }
}
