import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { FormatReader, ReaderExamples } from '../../engine/read/reader.ts';
import { FORMATS } from '../../engine/read/structure/registry.ts';
import { edited, edits } from '../engine/read/structure/arbitraries.ts';
import { read } from '../engine/read/structure/read.ts';

type ReaderFile = { default: FormatReader; examples: ReaderExamples };

/** Runs a reader's examples alone and among all other readers, and then with damage. */
export function testReaderExamples(name: string, load: () => ReaderFile | Promise<ReaderFile>) {
  test(`the reader ${name} passes its examples`, async () => {
    const { default: reader, examples } = await load();
    const { reads, ignores } = examples;
    const alone = { [name]: reader };
    expect(reads, 'give an example under "reads"').not.toEqual([]);
    for (const { text, path, resources } of reads) {
      const own = read(text, { path, formats: alone });
      expect(own).toMatchObject({ resources, notices: [] });
      const amongAll = read(text, { path, formats: { ...FORMATS, ...alone } });
      expect(amongAll.names, 'another reader takes this text').toEqual(own.names);

      const survives = fc.property(edits, fc.nat(text.length), (changes, cut) => {
        const { notices } = read(edited(text, changes).slice(0, cut), { path, formats: alone });
        expect(notices.filter((notice) => notice.text.includes('reader failed'))).toEqual([]);
      });
      fc.assert(survives, { seed: 1, numRuns: 50 });
    }
    expect(ignores.filter((text) => read(text, { formats: alone }).resources.length > 0)).toEqual([]);
  });
}
