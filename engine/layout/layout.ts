import type { Platform } from '../model/index.ts';

/** Fits part of a path. `fixed` has the parts that every such path implies without spelling them. */
export type Pattern = RegExp & { fixed?: PathParts };

/** A fact that a file states in its first lines: the first group of `text`. */
export interface Statement {
  file: RegExp;
  text: RegExp;
}

/** How one collector arranges its files. Every pattern is made by `at`. */
export interface Layout {
  /** Shown to the user. Null for conventions that belong to no one collector. */
  name: string | null;
  /** Lower ranks are named first, and asked first for an origin. A bundle ranks below the layouts that it wraps. */
  rank?: number;
  /** The layout is present when any path fits any of these. Without marks it always applies. */
  marks?: RegExp[];
  /** It is absent when any path fits one of these. */
  unless?: RegExp[];
  /** Its files are also found inside collectors' bundles, so it is present only where none of those is. */
  yields?: true;
  /** Each named group is a part of the file's origin, or a hint from PathParts. The first to give a part wins. */
  origins?: Pattern[];
  /** Group `cluster` names the cluster, where the layout holds several. */
  cluster?: RegExp;
  /**
   * Files that hold every object of one kind. Group `resource` names the kind, and `namespace` where they are; with no
   * such group the file covers the cluster.
   */
  lists?: Pattern[];
  /** A page on which the collector shows the bundle's events again. Read as a log, old ones would pass for current. */
  eventPage?: RegExp;
  /** Settings, counters and summaries whose words would pass for a log's errors. Objects in them are still read. */
  notLogs?: RegExp;
  /** Fits a file just inside the folder that holds one machine's files; group `node` or `maybeNode` names the machine. */
  machine?: RegExp;
  /** Files in such a folder that the API server gave, and that are of no one machine. */
  ofCluster?: RegExp;
  /** Files in such a folder that hold the machine's name: alone, under a key, or as a journal's host. */
  hostnameFiles?: string[];
  /** Files in such a folder that hold the output of `date` or `timedatectl`, the most telling first. */
  dateFiles?: string[];
  /** Files whose first or last lines give the time of collection. */
  collectionLog?: RegExp;
  /** The products that this layout alone implies. */
  products?: string[];
  versions?: (Statement & { product: string })[];
  /** The time of collection, in RFC 3339. */
  collectedAt?: Statement;
  /** The only platform on which its collector runs. */
  platform?: Platform;
}

/** What a path tells, before it is checked against the bundle's objects. */
export interface PathParts {
  node?: string;
  namespace?: string;
  pod?: string;
  container?: string;
  previous?: string;
  unit?: string;
  deployment?: string;
  job?: string;
  /** The halves of a BOSH instance's name. */
  group?: string;
  id?: string;
  /** The kubelet's count of the container's restarts. */
  run?: string;
  /** A Cluster API Machine. */
  machine?: string;
  /** A node's name or address with punctuation replaced, or anything else. Counts only if a Node fits it. */
  maybeNode?: string;
  /** Folders that count only if the objects, or the shape of the name, bear them out. */
  maybeNamespace?: string;
  maybePod?: string;
  /** `<namespace>-<pod>`, which cannot be split without the list of pods. */
  namespaceAndPod?: string;
  /** A container that has stopped. It is a previous one if a log without this suffix lies beside it. */
  exited?: string;
  /** The pod's log was taken on its node, and not through the API. */
  isLocal?: true;
  /** The kind that a list holds, as kubectl names it. */
  resource?: string;
}

/** In what `kubectl version` prints, or the API server itself. */
export const SERVER_VERSION = /(?:"gitVersion": ?"|^(?:Server Version: (?:.{0,60}GitVersion:")?)?)(v\d[\w.+-]+)/m;

const LABEL = '[a-z0-9][a-z0-9-]{0,62}';
const SUBDOMAIN = '[a-z0-9][a-z0-9.-]{0,252}';
const WORD = '[A-Za-z0-9][\\w-]{0,99}';
const HOST = '[A-Za-z0-9][\\w.-]{0,252}';

// Lazy, so that a suffix such as `-previous` is not taken for part of the name.
const SHAPES: Record<string, string> = {
  namespace: LABEL,
  container: LABEL,
  pod: SUBDOMAIN,
  machine: SUBDOMAIN,
  cluster: SUBDOMAIN,
  maybePod: SUBDOMAIN,
  namespaceAndPod: SUBDOMAIN,
  maybeNamespace: '[^/\\n]{1,255}',
  node: HOST,
  maybeNode: HOST,
  unit: HOST,
  deployment: WORD,
  group: WORD,
  job: WORD,
  resource: '[a-z][a-z-]{0,62}',
};

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/**
 * A regular expression for part of a path, starting at any folder, since collectors put any number of folders above
 * their data. `{pod}` captures a part; `{any}` is the rest of a name; `{log}` ends a log's name, rotated or not.
 */
export function at(template: string, fixed?: PathParts): Pattern {
  // Starting at any character is the same as starting at a folder with any name, and much quicker.
  const source = (template.startsWith('{any}') ? template.slice('{any}'.length) : `/${template}`).replace(
    /\{([A-Za-z]+)\}/g,
    (_, name: string) => {
      if (name === 'any') return '[^/\\n]*';
      if (name === 'uuid') return UUID;
      if (name === 'log') return '\\.log(?:[.-]\\d[\\d-]*)?$';
      const shape = SHAPES[name];
      if (shape === undefined) throw new Error(`No part of a path is called {${name}}.`);
      return `(?<${name}>${shape}?)`;
    },
  );
  const pattern = new RegExp(source, 'm');
  return fixed ? Object.assign(pattern, { fixed }) : pattern;
}

/** `path` is in the form that `matchable` gives. */
export function partsIn(path: string, pattern: Pattern): PathParts | undefined {
  const match = pattern.exec(path);
  return match && pattern.fixed ? { ...match.groups, ...pattern.fixed } : match?.groups;
}

/** The form that patterns see: with a leading slash, and without the suffix of a compressed log. */
export function matchable(path: string): string {
  return `/${path.replace(/\.(?:gz|xz|zst|bz2|tmp|tailed)$/, '')}`;
}
