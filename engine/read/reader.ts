import type { FieldPath, Json, Limits, Notice, Origin, ResourceContent } from '../model/index.ts';
import type { Clock } from './logs/record.ts';
import type { Outputs } from './structure/outputs.ts';
import type { TextBlock } from './text/text-block.ts';

/** Finds the line of a field, or of the nearest enclosing one. Called rarely, so it may work positions out on demand. */
export type LineOf = (path: FieldPath) => number;

export interface ReadResource extends ResourceContent {
  lineOf: LineOf;
  /** The body is just what its lines read as, so it need not be stored. */
  isVerbatim?: boolean;
}

/** One YAML or JSON document. */
export interface ParsedDocument {
  value: Json;
  line: number;
  endLine: number;
  lineOf: LineOf;
  /** The value is just what its lines read as, so it need not be stored. */
  isVerbatim?: boolean;
}

export interface ReadContext {
  path: string;
  /** The command that printed this, where a prompt or a collector's banner shows it. */
  command: string | null;
  /**
   * Parses YAML or JSON held in a string. All of it is cited at `line`. Empty when it does not parse, which is a notice
   * if `expected` names what the string must be.
   */
  openNested: (text: string, line: number, expected?: string) => ParsedDocument[];
}

/** Turns a parsed document into resources. */
export interface DocumentReader {
  type: 'document';
  /** Asked only when no other reader claims the document. */
  fallback?: boolean;
  /** Null when the document is not of this format. */
  read(document: ParsedDocument, context: ReadContext): ReadResource[] | null;
}

/** Turns text that is neither YAML nor JSON into resources. Asked before YAML is tried. */
export interface TextReader {
  type: 'text';
  /**
   * `lines` is the output of one command, and `lines[0]` is line `firstLine` of the file.
   * Returns the stretches that are of this format, in order.
   */
  read(lines: readonly string[], firstLine: number, context: ReadContext): ResourceSection[];
}

/** The default export of each file in `formats/`. */
export type FormatReader = DocumentReader | TextReader;

/** A reader's tests: what its file may export as `examples`. */
export interface ReaderExamples {
  /** Each text must give just these resources, in this order. Fields that are left out are not compared. */
  reads: { text: string; path?: string; resources: Partial<ResourceContent>[] }[];
  /** Near misses. The reader may take nothing from them. */
  ignores: string[];
}

export interface ResourceSection {
  type: 'resources';
  line: number;
  endLine: number;
  resources: ReadResource[];
  /** Scan these lines as a log too, since the resources do not hold all that they say. */
  alsoLog?: boolean;
  /** With `alsoLog`, what these lines add to the origin of the log that they are part of. */
  origin?: Origin;
  /** On a reader's last section: takes that reader's place for the text that directly follows what it was given. */
  readOn?: TextReader['read'];
}

/** What a file tells of itself when it is all that a collector wrote. */
export interface CollectorFile {
  layout: string;
  /** Of the collection. */
  time: number | null;
  products: { product: string; version: string | undefined }[];
}

export interface LogSection {
  type: 'log';
  line: number;
  endLine: number;
  origin: Origin;
  /** For lines that were written by another clock than the rest of their file. */
  clock?: Clock;
  collector?: CollectorFile;
}

/**
 * Sections come in file order, and notices after them.
 * A line that no section covers is scanned as a log of the file's own origin.
 */
export type Section = ResourceSection | LogSection | { type: 'notice'; notice: Notice };

/** Where a line starts in the bytes of its block. */
export interface BytePlace {
  block: Buffer;
  offset: number;
}

/** A stored text file: decoded, without colour codes or line ends. */
export interface TextFile {
  path: string;
  size: number;
  lineCount: number;
  /** Any line, 1-based. Nearby lines are cheap. */
  line(number: number): string;
  placeOf?(line: number): BytePlace;
  blockAt?(line: number): TextBlock;
}

export interface StructureOptions {
  limits: Limits;
  /** Is told what each command in the file printed. */
  outputs?: Outputs;
  /** Is called before a document of over `LARGE_BYTES` is taken into memory, which it can prevent by throwing. */
  beforeLarge?: () => void;
}
