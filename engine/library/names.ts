import { type BundleSummary, UserError } from '../model/index.ts';
import { bundleEntry } from './analysis-rows.ts';
import { bundleRows, findBundle, summaryOf } from './bundles.ts';
import { replaceEntry } from './entries.ts';
import type { Library } from './library.ts';

export type Names = Pick<BundleSummary, 'name' | 'originalName'>;

const LONGEST_NAME = 200;

/** On one line, and without the marks that are not seen or that reorder text. Empty for a name of nothing else. */
function tidyName(typed: string): string {
  return typed
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function checkedName(typed: string): string {
  const name = tidyName(typed);
  if (name === '') throw new UserError('A name needs some text.');
  if (name.length > LONGEST_NAME) throw new UserError(`A name may have at most ${LONGEST_NAME} characters.`);
  return name;
}

/** Null goes back to the name that it came with. */
export function renamed(summary: BundleSummary, name: string | null): BundleSummary {
  const { originalName = summary.name, ...rest } = summary;
  return name === null || name === originalName ? { ...rest, name: originalName } : { ...rest, name, originalName };
}

export function renameBundle(library: Library, id: string, name: string | null): BundleSummary {
  return library.write((db) => {
    const summary = renamed(summaryOf(findBundle(library, id)), name);
    const json = JSON.stringify(summary);
    db.prepare('UPDATE bundles SET summary = ? WHERE id = ?').run(json, id);
    db.prepare(`UPDATE analyses SET json = json_set(json, '$.bundle', json(?)) WHERE bundle_id = ?`).run(json, id);
    replaceEntry(library, { bundle: id }, bundleEntry(summary));
    return summary;
  });
}

/** Takes the name that another library gave to a bundle, unless it was given one here. Gives what the user must be told. */
export function mergeName(library: Library, id: string, theirs: Names): string[] {
  const own = summaryOf(findBundle(library, id));
  if (theirs.originalName === undefined || own.name === theirs.name) return [];
  if (own.originalName !== undefined)
    return [`Bundle ${id} keeps its name "${own.name}", though the file names it "${theirs.name}".`];
  renameBundle(library, id, tidyName(theirs.name).slice(0, LONGEST_NAME) || null);
  return [];
}

export function bundleNames(library: Library): Set<string> {
  return new Set(bundleRows(library).map((row) => summaryOf(row).name));
}
