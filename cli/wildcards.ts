import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Command } from 'commander';

const WILDCARD = /[*?]/;

/** Only `*` and `?` are special, as in `dir`. A name that exists, or that matches nothing, stays as it is. */
export async function expandWildcards(given: string): Promise<string[]> {
  if (existsSync(given)) return [given];
  // PowerShell completes a folder as 'my logs\', and passes that on in such a way that the backslash becomes a quote.
  const path = given.replace(/"$/, '');
  // The question mark of \\?\C:\ is no wildcard.
  const first = path.replace(/^\\\\\?\\/, '____').search(WILDCARD);
  if (first < 0) return [path];
  const start = Math.max(path.lastIndexOf('/', first), path.lastIndexOf(sep, first)) + 1;
  const { escapePath, glob } = await import('tinyglobby');
  const pattern = path
    .slice(start)
    .replaceAll(sep, '/')
    .replace(/\/$/, '')
    .replace(/[^*?/]+/g, (literal) => escapePath(literal))
    .replace(/\*+/g, '*');
  const cwd = path.slice(0, start) || '.';
  const options = { cwd, dot: true, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false };
  const found = (await glob(pattern, options)).map((name) => join(cwd, name.replace(/\/$/, '')));
  return found.length > 0 ? found.sort() : [path];
}

/** Does for a command's list of paths what a Unix shell would have done, and cmd and PowerShell do not. */
export async function expandPathArguments(command: Command): Promise<void> {
  for (const [index, argument] of command.registeredArguments.entries()) {
    if (!argument.variadic || !['path', 'file'].includes(argument.name())) continue;
    const paths = command.processedArgs[index] as string[];
    command.processedArgs[index] = (await Promise.all(paths.map(expandWildcards))).flat();
  }
}
