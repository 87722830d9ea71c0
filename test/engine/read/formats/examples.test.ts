import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { expectReaderExamples } from '../../../support/reader-examples.ts';

const readers = Object.entries(import.meta.glob('../../../../engine/read/formats/*.ts', { eager: true })).map(
  ([path, { default: reader, examples }]) => ({ name: basename(path, '.ts'), reader, examples }),
);

test('every file in formats/ is a reader; what readers share belongs in a folder below it', () => {
  expect(readers.filter(({ reader }) => !reader?.read).map(({ name }) => name)).toEqual([]);
});

test.each(readers.filter(({ examples }) => examples))('$name passes its examples', ({ name, reader, examples }) => {
  expectReaderExamples(name, reader, examples);
});
