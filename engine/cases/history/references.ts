import { type Analysis, type BundleFile, UserError } from '../../model/index.ts';

function onlyOne(matches: string[], what: string, text: string): string {
  const [first, second] = matches;
  if (first === undefined) throw new UserError(`The bundle has no ${what} "${text}".`);
  if (second !== undefined)
    throw new UserError(`"${text}" matches more than one ${what}, such as ${first} and ${second}.`);
  return first;
}

/** The id of a finding or pattern, from that id, a prefix of it, or the rule of a single finding. */
export function resolveAbout({ findings, unexplained }: Analysis, text: string, what = 'finding or pattern'): string {
  const ids = [...findings, ...unexplained].map(({ id }) => id);
  if (ids.includes(text)) return text;
  const ofRule = findings.filter(({ rule }) => rule === text).map(({ id }) => id);
  return onlyOne([...ofRule, ...ids.filter((id) => id.startsWith(text))], what, text);
}

export function resolveFinding(analysis: Analysis, text: string): string {
  return resolveAbout({ ...analysis, unexplained: [] }, text, 'finding');
}

/** A file's whole path, from that path or its last parts. */
export function resolveFile(files: readonly Pick<BundleFile, 'path'>[], text: string): string {
  const paths = files.map(({ path }) => path);
  if (paths.includes(text)) return text;
  return onlyOne([...new Set(paths.filter((path) => path.endsWith(`/${text}`)))], 'file', text);
}
