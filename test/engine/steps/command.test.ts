import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUsable, renderCommand } from '../../../engine/steps/command.ts';
import { renderProse } from '../../../engine/steps/template.ts';

const hostile = fc
  .array(
    fc.constantFrom(
      "'",
      '"',
      '`id`',
      '$(id)',
      '$HOME',
      '\\',
      '\n',
      '\nEOF\n',
      ' ',
      ';',
      '&',
      '|',
      '*',
      '~',
      '!',
      '#',
      '-',
      '=',
      '>x',
      '{a,b}',
      'é',
      'a',
      '{{v}}',
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((parts) => parts.join(''));

// The stand-ins print what they were given, each argument ended by a NUL.
const STAND_INS = `show() { printf '%s\\0' "$@"; }; remote() { eval "$1"; }; take() { cat; printf '\\0'; }\n`;
const CONTEXTS: [string, (value: string) => string][] = [
  ['show {{v}}', (value) => value],
  ['show pod/{{v}}.yaml', (value) => `pod/${value}.yaml`],
  ["show 'a {{v}} b'", (value) => `a ${value} b`],
  ['show "a {{v}} b"', (value) => `a ${value} b`],
  [`show "$(printf %s {{v}})"`, (value) => value],
  [`show '{"name":{{v|json}}}'`, (value) => JSON.stringify({ name: value })],
  ["remote 'show {{v|shell}}'", (value) => value],
  ["take <<'EOF'\nname: {{v|json}}\nEOF", (value) => `name: ${JSON.stringify(value)}\n`],
];

test.each(['sh', 'bash'])(
  'text from a bundle reaches the program as that text, or as a placeholder, in %s',
  (shell) => {
    const values = fc.sample(hostile, { seed: 31, numRuns: 200 });
    const script = values
      .flatMap((v) => CONTEXTS.map(([template]) => renderCommand(template, { v }).command))
      .join('\n');
    const expected = values.flatMap((value) =>
      CONTEXTS.map(([, shown]) => shown(value.startsWith('-') || value.includes('\n') ? '<v>' : value)),
    );
    expect(
      execFileSync(shell, { input: `${STAND_INS}${script}\n`, encoding: 'utf8' })
        .split('\0')
        .slice(0, -1),
    ).toEqual(expected);
  },
);

test('an unknown value is a quoted placeholder, and what the user fills in is quoted too', () => {
  const template = 'kubectl -n {{Pod.namespace}} logs {{Pod.name}}';
  expect(renderCommand(template, { 'Pod.name': 'web-0' })).toEqual({
    command: "kubectl -n '<namespace>' logs web-0",
    placeholders: ['namespace'],
  });
  expect(renderCommand(template, {}, { fill: { namespace: 'a b', pod: '--all' } })).toEqual({
    command: "kubectl -n 'a b' logs '<pod>'",
    placeholders: ['pod'],
  });
  expect(renderCommand('ping {{host}}', { host: '10.0.0.1' }, { withhold: () => true }).command).toBe("ping '<host>'");
});

test('control and direction characters never reach a command', () => {
  expect(['a\x03b', 'a\x1b[201~', 'a\u202eb', 'a\tb'].filter(isUsable)).toEqual([]);
});

test.each([
  ['cat <<EOF\n{{v|json}}\nEOF', 'must be quoted'],
  ["cat <<'EOF'\n{{v}}\nEOF", 'needs the filter'],
  ['echo `{{v}}`', 'backticks'],
  ['echo \\{{v}}', 'backslash'],
  ['echo ${{v}}', 'right before a value'],
  ['true # {{v}}', 'comment'],
  ['echo $(( {{v}} + 1 ))', 'arithmetic'],
  ["echo $'{{v}}'", 'POSIX'],
  ["echo '{{v}}", 'never closed'],
])('a template that cannot be made safe is refused: %s', (template, reason) => {
  expect(() => renderCommand(template, { v: 'x' })).toThrow(reason);
});

test('prose has fallbacks and sections, and never reads a value as a template', () => {
  const template = '{{a|or:something}} fails{{#b}} on {{b}}{{/b}}{{^b}} somewhere{{/b}}';
  expect(renderProse(template, {})).toBe('something fails somewhere');
  expect(renderProse(template, { a: '{{b}}', b: 'n1' })).toBe('{{b}} fails on n1');
  expect(renderProse('{{constructor}}', {})).toBe('<constructor>');
});
