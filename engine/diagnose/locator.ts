import { LRUCache } from 'lru-cache';
import type { FieldPath, Limits, Resource } from '../model/index.ts';
import { readAlone } from '../read/read-alone.ts';
import type { LineOf } from '../read/reader.ts';
import { readStructure } from '../read/structure.ts';
import { ordinalOf } from '../store/resource-table.ts';
import type { BundleStore } from '../store/store.ts';

const OPEN_FILES = 8;
/** What finds a line keeps its whole document, so these bound the memory. */
const OPEN_BYTES = 32 * 2 ** 20;
const REMEMBERED_LINES = 1_000_000;
const REMEMBERED_RESOURCES = 2000;

interface Reading {
  upcoming: Iterator<LineOf>;
  next: number;
  /** The last resources read, by their place in the file. */
  recent: Map<number, LineOf>;
}

/** Finds the line of a resource's field by reading it again: few fields are ever cited, so none is stored. */
export class Locator {
  readonly #store: BundleStore;
  readonly #limits: Limits;
  readonly #found = new LRUCache<number, LineOf>({ max: 500, maxSize: REMEMBERED_LINES });
  readonly #readings = new LRUCache<string, Reading>({ max: OPEN_FILES, maxSize: OPEN_BYTES });

  constructor(store: BundleStore, limits: Limits) {
    this.#store = store;
    this.#limits = limits;
  }

  lineOf(resource: Resource, path: FieldPath): number {
    const { id, file, line, endLine } = resource;
    if (line === endLine) return line;
    const large = this.#found.has(id) ? undefined : this.#store.resourceTable.large(resource);
    if (large) return large.lineOf(path);
    const lineOf =
      this.#found.get(id) ??
      readAlone(this.#store.fileTable.revisit(file), resource, this.#limits) ??
      this.#inFile(resource);
    this.#found.set(id, lineOf, { size: Math.min(endLine - line, REMEMBERED_LINES) });
    return lineOf?.(path) ?? line;
  }

  /** For a part of a larger document, such as one change of a Terraform plan. */
  #inFile({ id, file }: Resource): LineOf | undefined {
    const ordinal = ordinalOf(id);
    let reading = this.#readings.get(file);
    if (!reading || (ordinal < reading.next && !reading.recent.has(ordinal))) {
      reading = { upcoming: this.#read(file), next: 0, recent: new Map() };
      this.#readings.set(file, reading, { size: Math.min(this.#store.textFile(file).size, OPEN_BYTES) });
    }
    for (; reading.next <= ordinal; reading.next++) {
      const read = reading.upcoming.next();
      if (read.done) break;
      reading.recent.set(reading.next, read.value).delete(reading.next - REMEMBERED_RESOURCES);
    }
    return reading.recent.get(ordinal);
  }

  *#read(file: string): Generator<LineOf> {
    for (const section of readStructure(this.#store.textFile(file), { limits: this.#limits })) {
      if (section.type === 'resources') for (const { lineOf } of section.resources) yield lineOf;
    }
  }
}
