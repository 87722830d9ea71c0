import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scripts } from '../../package.json';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const textOf = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const exists = (path: string) => existsSync(join(ROOT, path));

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'release', 'test-results', 'playwright-report'];
const TOP = readdirSync(ROOT, { withFileTypes: true }).filter(({ name }) => !NOT_SOURCE.includes(name));
const FOLDERS = TOP.filter((it) => it.isDirectory()).map(({ name }) => name);
const FILES = [
  ...TOP.map(({ name }) => name),
  ...FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  ),
];
const PAGES = ['README.md', 'CHANGELOG.md', ...FILES.filter((file) => /^docs\/.*\.md$/.test(file))];

const FENCED = /^ *```(\w*)\n([^]*?)^ *```/gm;
const CODE = /`([^`]+)`/g;
/** Such as `NAME` or `*`. */
const PLACEHOLDER = /\b(?!README|LICENSE|CHANGELOG)[A-Z]{3,}\b|[*…<{]/;

/** As GitHub makes them. */
function anchorsOf(text: string) {
  const slugs = [...text.replace(FENCED, '').matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((it) => it === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

function brokenLinks(page: string, text: string) {
  const prose = text.replace(FENCED, '').replace(/\\./g, '').replace(CODE, '');
  const links = [...prose.matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link).filter((it) => !/^\w+:/.test(it));
  return links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? posix.join(posix.dirname(page), path) : page;
    return !exists(target) || (anchor && !anchorsOf(path ? textOf(target) : text).includes(anchor));
  });
}

function isMissing(word: string) {
  const parts = word.split('/');
  const fixed = parts.findIndex((part) => PLACEHOLDER.test(part));
  if (parts.length > 1 && FOLDERS.includes(parts[0]))
    return !exists(parts.slice(0, fixed < 0 ? Infinity : fixed).join('/'));
  // A source file may be named from a folder that the sentence gives.
  return fixed < 0 && /^\w.*\.tsx?$/.test(word) && !FILES.some((file) => `/${file}`.endsWith(`/${word}`));
}

function missingNames(text: string) {
  const blocks = [...text.matchAll(FENCED)];
  // A block whose first line is a path is a file for the reader to make.
  const examples = blocks.flatMap(([, , body]) => /^(?:#|\/\/) (\S+)\n/.exec(body)?.[1] ?? []);
  const code = [
    ...blocks.filter(([, language]) => language === 'sh').map(([, , body]) => body),
    ...blocks.flatMap(([, language, body]) => (language === 'console' ? (body.match(/^\$ .*/gm) ?? []) : [])),
    ...[...text.replace(FENCED, '').replace(/\\./g, '').matchAll(CODE)].map(([, span]) => span),
  ].join('\n');
  return [
    ...code.split(/[\s,;]+/).filter((word) => !examples.some((file) => file.startsWith(word)) && isMissing(word)),
    ...[...code.matchAll(/\bnpm run (?:-s )?([\w:-]+)/g)].filter(([, name]) => !scripts[name]).map(([all]) => all),
  ];
}

test.each(PAGES)('%s names only pages, headings, files and scripts that exist', (page) => {
  expect([...brokenLinks(page, textOf(page)), ...missingNames(textOf(page))]).toEqual([]);
});

test('a wrong link or name is found', () => {
  const links = '# A `b`\n[1](#a-b) [2](#c) [3](lab.md#a-fault) [4](lab.md#no) [5](no.md) [6](https://example.com/no)';
  expect(brokenLinks('docs/lab.md', links)).toEqual(['#c', 'lab.md#no', 'no.md']);
  const names = '`lab/main.ts` `lab/no.ts` `lab/faults/AREA/NAME.yaml` `lab/no/NAME.yaml` `trial/app.ts` `trial/no.ts`';
  expect(missingNames(names)).toEqual(['lab/no.ts', 'lab/no/NAME.yaml', 'trial/no.ts']);
  expect(missingNames('```sh\nnpm run lab && npm run no test/no\n```')).toEqual(['test/no', 'npm run no']);
});
