import type { ObjectRef } from '../../engine/api/index.ts';

export type Params = Readonly<Record<string, string | undefined>>;

export type Location = { page: string; params: Params } | { bundle: string; tab: string; params: Params };

export const HOME: Location = { page: 'home', params: {} };

/** The page `library` takes `q`, the words to search for; `rules` takes `rule`, an id; `articles` takes `article`, a key. */
export function toPage(page: string, params: Params = {}): Location {
  return { page, params };
}

export function toBundle(bundle: string, tab = 'diagnosis', params: Params = {}): Location {
  return { bundle, tab, params };
}

// The links below fix the params that each tab understands. A tab may add more of its own.

export function toFinding(bundle: string, finding: string): Location {
  return toBundle(bundle, 'diagnosis', { finding });
}

export function toUnexplained(bundle: string, unexplained: string): Location {
  return toBundle(bundle, 'diagnosis', { unexplained });
}

export function toLine(bundle: string, file: string, line?: number): Location {
  return toBundle(bundle, 'files', { file, line: line?.toString() });
}

export function toResource(bundle: string, { kind, name, namespace, cluster }: ObjectRef): Location {
  return toBundle(bundle, 'resources', { kind, name, namespace, cluster });
}

/** The param is ISO 8601. */
export function toTime(bundle: string, time: string | number): Location {
  return toBundle(bundle, 'timeline', { time: new Date(time).toISOString() });
}

/** `host` is an id, or any name of the host. */
export function toHost(bundle: string, host: string): Location {
  return toBundle(bundle, 'hosts', { host });
}

export function toPattern(bundle: string, pattern: string): Location {
  return toBundle(bundle, 'patterns', { pattern });
}

/** Runs a search for a literal. */
export function toSearch(bundle: string, text: string): Location {
  return toBundle(bundle, 'search', { q: text });
}

export function sameLocation(a: Location, b: Location): boolean {
  const screenOf = (location: Location): string =>
    'page' in location ? location.page : `${location.bundle}/${location.tab}`;
  return (
    screenOf(a) === screenOf(b) &&
    Object.keys({ ...a.params, ...b.params }).every((name) => a.params[name] === b.params[name])
  );
}
