import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Wording that is hard for a reader whose first language is not English, and what to write instead. */
const PLAINER = {
  'bites? later': 'at risk',
  '(?:is|was|are|now) over(?=[.,:;\'"`])': 'is resolved',
  'mend(?:s|ed|ing)?|puts? (?:it |them )?right': 'fix',
  '(?:lies?|lay) ahead': 'is expected',
  'bears? (?:on|out|it out)': 'is related to, confirms',
  'tells? of': 'reports',
  'pass(?:es|ed)? over': 'skip',
  'goes on': 'continues',
  'for want of': 'without',
  '(?:tell|tells|told) apart': 'distinguish',
  '(?<=[a-z] )(?:anew|afresh)': 'again',
  'for good': 'permanently',
  'cut short': 'truncated',
  'beside the point': 'not relevant',
  'the complaint': 'the reported problem',
  'no rule knows': 'Bundlescope does not know',
  'innermost error': 'underlying error',
};
const COMMENT = /\/\*\*[^]*?\*\/|(?:^|\s)\/\/ .*|^\s*# .*/gm;
/** Not prose: a dictionary for telling host names from words. */
const DICTIONARY = 'common-words.ts';

function idiomsIn(source: string): string[] {
  const text = source.replace(COMMENT, '').replace(/\s+/g, ' ');
  return Object.entries(PLAINER).flatMap(([idiom, plain]) => {
    const found = new RegExp(`\\b(?:${idiom})(?![\\w-])`, 'i').exec(text);
    return found ? [`"${found[0]}": write "${plain}"`] : [];
  });
}

test('finds an idiom in text that is wrapped, and none in a comment or a name', () => {
  expect(idiomsIn('<p>It goes\n  on.</p>')).toEqual(['"goes on": write "continues"']);
  expect(idiomsIn("const goesOn = 'Amend it, use: mend-node'; // It goes on.\n/** Mend it. */")).toEqual([]);
});

test.each(['renderer', 'electron', 'hosting', 'cli', 'engine', 'analyzers'])('%s uses no banned idiom', (name) => {
  const folder = join(import.meta.dirname, '..', name);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.(?:tsx?|yaml)$/.test(file) && !file.endsWith(DICTIONARY),
  );
  expect(files).not.toEqual([]);
  expect(
    files.flatMap((file) => idiomsIn(readFileSync(join(folder, file), 'utf8')).map((it) => `${file}: ${it}`)),
  ).toEqual([]);
});
