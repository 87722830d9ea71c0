import type { FormatReader, ResourceSection, Section, StructureOptions, TextFile } from './reader.ts';
import { firstLook } from './structure/first-look.ts';
import { commandOfFile } from './structure/kubectl.ts';
import { linesOf } from './structure/lines.ts';
import { FORMATS, Readers } from './structure/registry.ts';
import { type ScannedRange, Walk } from './structure/walk.ts';

/** Adjacent sections are joined up to this many lines, so that a long list is never held whole. */
const SECTION_LINES = 2000;

/** Joins adjacent resource sections, and those that share a line, since sections may not overlap. */
function* joined(stretches: Iterable<ScannedRange>): Generator<Section> {
  let open: ResourceSection | null = null;
  let lastText = 0;
  for (const stretch of stretches) {
    if (stretch.type === 'text') {
      if (stretch.endLine < stretch.line) continue;
      lastText = stretch.endLine;
      if (!open || open.endLine < stretch.line) continue;
      if (open.line < stretch.line && open.resources.every(({ line }) => line < stretch.line)) open.endLine--;
      else open.alsoLog = true;
    } else if (stretch.type === 'resources') {
      const section = stretch.line <= lastText ? { ...stretch, alsoLog: true } : stretch;
      const adjacent = open?.endLine === section.line - 1 && !open.alsoLog && !section.alsoLog;
      if (open && (section.line <= open.endLine || (adjacent && open.endLine - open.line < SECTION_LINES))) {
        open.endLine = Math.max(open.endLine, section.endLine);
        if (section.alsoLog) open.alsoLog = true;
        for (const resource of section.resources) open.resources.push(resource);
      } else {
        if (open) yield open;
        open = { ...section, resources: [...section.resources] };
      }
    } else {
      if (open) yield open;
      open = null;
      yield stretch;
    }
  }
  if (open) yield open;
}

/** Finds, by content, the parts of a file that hold resources or the log of a known container. */
export function* readStructure(
  file: TextFile,
  { limits, outputs, beforeLarge }: StructureOptions,
  formats: Record<string, FormatReader> = FORMATS,
): Iterable<Section> {
  const lines = { ...linesOf(file), beforeLarge };
  const search = firstLook(file, lines, new Readers(file.path, limits, formats));
  if (!search) return;
  const readers = new Readers(file.path, limits, formats);
  yield* joined(
    new Walk(lines, readers, limits, commandOfFile(file.path), search.documents, outputs).stretches(search.from),
  );
  for (const notice of readers.takeNotices()) yield { type: 'notice', notice };
}
