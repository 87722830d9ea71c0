import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { parseGeneral } from '../../../../engine/read/structure/yaml/general.ts';
import { parseYaml } from '../../../../engine/read/structure/yaml/parse.ts';
import { regularAsJson } from '../../../../engine/read/structure/yaml/regular.ts';
import { edited, edits, pathsIn, trickyObject } from './arbitraries.ts';

const linesOf = (text) => text.replace(/\n$/, '').split('\n');
const parseRegular = (lines) => {
  const json = regularAsJson(`${lines.join('\n')}\n`);
  return json === undefined ? undefined : JSON.parse(json);
};
const parse = (text) => parseYaml(`${text.trimEnd()}\n`, 1, DEFAULT_LIMITS);

const printed = fc.tuple(trickyObject, fc.boolean(), fc.boolean()).map(([value, other, flush]) =>
  other
    ? stringify(value, {
        lineWidth: 24,
        minContentWidth: 8,
        indentSeq: !flush,
        blockQuote: 'literal',
        doubleQuotedMinMultiLineLength: 8,
      })
    : dump(value, { lineWidth: -1, seqNoIndent: flush, noRefs: true }),
);

describe('the parser for regular YAML', () => {
  it('gives the values of the general parser whenever it gives any', () => {
    let accepted = 0;
    const property = fc.property(printed, fc.oneof(fc.constant([]), edits), (text, changes) => {
      const lines = linesOf(edited(text, changes));
      const value = parseRegular(lines);
      if (value === undefined) return;
      accepted++;
      const general = parseGeneral(`${lines.join('\n')}\n`, 1, DEFAULT_LIMITS);
      expect(general.value).toEqual(value);
    });
    fc.assert(property, { seed: 11, numRuns: 4000 });
    expect(accepted).toBeGreaterThan(1200);
  });

  it('finds fields at the lines at which the general parser does', () => {
    let compared = 0;
    const property = fc.property(printed, fc.oneof(fc.constant([]), edits), (text, changes) => {
      const lines = linesOf(edited(text, changes));
      if (parseRegular(lines) === undefined) return;
      const [quick, general] = [parseYaml, parseGeneral].map((it) => it(`${lines.join('\n')}\n`, 1, DEFAULT_LIMITS));
      const paths = [...pathsIn(general.value)].flatMap((path) => [path, [...path, 'name'], [...path, 0]]);
      compared += paths.length;
      expect(paths.map((it) => quick.lineOf(it))).toEqual(paths.map((it) => general.lineOf(it)));
    });
    fc.assert(property, { seed: 12, numRuns: 2000 });
    expect(compared).toBeGreaterThan(5000);
  });

  it('takes the ways in which kubectl folds long text', () => {
    const text = String.raw`plain: one two
  three
single: 'it''s: so

  long'
double: "a\tb \
  \ c\n"
script: |
  # not a comment

  end
empty: {}
escaped: "\e[0m\x1F\0 \U0001F680\_\N\u00e9"
? f:a-key-of-over-128-characters
: .: {}
  ? k:{"name":"and another
    one"}
  : {}
`;
    expect(parseRegular(linesOf(text))).toEqual({
      plain: 'one two three',
      single: "it's: so\nlong",
      double: 'a\tb  c\n',
      script: '# not a comment\n\nend\n',
      empty: {},
      escaped: '\x1b[0m\x1f\0 🚀\u00a0\u0085é',
      'f:a-key-of-over-128-characters': { '.': {}, 'k:{"name":"and another one"}': {} },
    });
  });
});

describe.each([
  ['regular', ''],
  ['general', '# a comment\n'],
])('%s YAML', (_, lead) => {
  it('keeps as text what a number or date would change', () => {
    const { value } = parse(
      `${lead}a: 1.30\nb: 0644\nc: 2026-01-02T03:04:05Z\nd: 12345678901234567890\ne: 1.5\nf: -3\ng: no`,
    );
    expect(value).toEqual({
      a: '1.30',
      b: '0644',
      c: '2026-01-02T03:04:05Z',
      d: '12345678901234567890',
      e: 1.5,
      f: -3,
      g: 'no',
    });
  });

  it('lets the later of two equal keys win', () => {
    const { value, lineOf } = parse(`a: 1\nb: 2\na: 3\n${lead}`);
    expect([value, lineOf(['a'])]).toEqual([{ a: 3, b: 2 }, 3]);
  });

  it('treats __proto__ as any other key', () => {
    const { value } = parse(`${lead}__proto__:\n  kind: Pod`);
    expect([value.kind, Object.keys(value)]).toEqual([undefined, ['__proto__']]);
  });
});

it('follows aliases and merge keys, and ignores tags', () => {
  const { value, lineOf } = parse('base: &b\n  x: 1\n  y: 2\nuse:\n  <<: *b\n  y: !vault 3\nz: !!str 4');
  expect(value).toEqual({ base: { x: 1, y: 2 }, use: { x: 1, y: 3 }, z: '4' });
  expect([lineOf(['use', 'x']), lineOf(['use', 'y'])]).toEqual([2, 6]);
});

it('reads a redacted value that looks like an alias', () => {
  expect(parse('token: ***HIDDEN***\nname: a').value).toEqual({ token: '***HIDDEN***', name: 'a' });
});
