import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { testReaderExamples } from '../../../support/reader-examples.ts';

const readers = Object.entries(import.meta.glob('../../../../engine/read/formats/*.ts', { eager: true })).map(
  ([path, { default: reader, examples }]) => ({ name: basename(path, '.ts'), reader, examples }),
);

test('every file in formats/ is a reader; what readers share belongs in a folder below it', () => {
  expect(readers.filter(({ reader }) => !reader?.read).map(({ name }) => name)).toEqual([]);
});

for (const { name, reader, examples } of readers)
  if (examples) testReaderExamples(name, () => ({ default: reader, examples }));
