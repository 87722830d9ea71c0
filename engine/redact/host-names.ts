import { isCommonWord } from './common-words.ts';
import { canBeHost, mentionsIn } from './host-positions.ts';
import { FILE_ENDING, hasDomainEnding, isPublicName } from './hosts.ts';
import type { Span } from './spans.ts';

/** What is known of the names in a bundle, in lower case. */
export interface KnownHosts {
  machines: string[];
  servers: string[];
  /** Services, namespaces and API groups, which stand where a server can and are none. */
  others: string[];
}

interface Host extends Span {
  /** One spelling for all the ways of writing it. */
  original: string;
}

/** A name may follow an escape such as `\n` or `%2F`, which is no part of it. */
export const START = String.raw`(?:(?<![a-z\d\\%])|(?<=\\[nrt]|%[\da-f]{2}|\\x[\da-f]{2}|\\u[\da-f]{4})|(?<=\\)(?![nrt]|x[\da-f]{2}|u[\da-f]{4}))`;
const DOTTED = new RegExp(String.raw`${START}[a-z\d][a-z\d-]{0,62}(?:\.[a-z\d][a-z\d-]{0,62}){1,12}`, 'gi');
/** File names, metrics and systemd write a name's dots and dashes in other ways. */
const SEPARATOR = /[._-]+|\\x2d/gi;
const JOINED = new RegExp(String.raw`${START}[a-z\d]+(?:(?:${SEPARATOR.source})[a-z\d]+){0,60}`, 'gi');
const LATER_LABELS = /^(?:\.[a-z][a-z\d-]{0,62}){1,10}/i;
/** What shortening has left of a name. */
const CUT = /(?<![\w.-])[\w.-]{3,253}(?=…)|(?<=…)[\w.-]{3,253}/g;
const SHORTEST_CUT = 5;
const LONGEST_LABEL = 63;
/** Roles and parts of Kubernetes, which are in every other sentence. */
const GENERIC = /^(?:control-?plane|(?:control-plane|worker|master)-node|kube-[a-z-]+|api-server|api-int)$/;

const flat = (name: string): string => name.toLowerCase().replace(SEPARATOR, '-');
const isOrdinary = (name: string): boolean => isCommonWord(name) || GENERIC.test(name);
const domainOf = (name: string): string => name.split('.').slice(-2).join('.');

export function hostsToldIn(texts: Iterable<string>): Pick<KnownHosts, 'machines' | 'servers'> {
  const told = { machine: new Set<string>(), server: new Set<string>() };
  for (const text of texts) for (const { role, name } of mentionsIn(text)) told[role].add(name);
  return { machines: [...told.machine], servers: [...told.server] };
}

/** Each label that a host's name would have if it showed in these texts: any run of the words that they join. */
export function labelsIn(texts: Iterable<string>): Set<string> {
  const runs = new Set<string>();
  for (const text of texts) for (const [joined] of text.matchAll(JOINED)) runs.add(flat(joined));
  const labels = new Set<string>();
  for (const parts of Array.from(runs, (run) => run.split('-'))) {
    for (const first of parts.keys()) {
      for (let end = first + 1; end <= parts.length; end++) {
        const label = parts.slice(first, end).join('-');
        if (label.length > LONGEST_LABEL) break;
        if (!labels.has(label) && canBeHost(label)) labels.add(label);
      }
    }
  }
  return labels;
}

/** A bundle's hosts, by each name that they go by. */
export class HostNames {
  /** Names that mean the host wherever they stand, with their separators made dashes. */
  readonly #anywhere = new Map<string, string>();
  /** Names that are also words, and mean the host only where one can stand. */
  readonly #inPlace = new Map<string, string>();
  readonly #domains = new Set<string>();
  readonly #others: Set<string>;
  /** By what shortening may leave of their names. */
  #byStart: Map<string, string> | undefined;
  #byEnd: Map<string, string> | undefined;

  /** It learns from `texts` too, so that a host which shows itself in a URL is hidden in a file's path as well. */
  constructor(texts: readonly string[], known: KnownHosts) {
    this.#others = new Set(known.others);
    const told = hostsToldIn(texts);
    const machines = [...known.machines, ...told.machines].filter(canBeHost);
    const servers = [...known.servers, ...told.servers].filter((name) => !this.#isNoServer(name));
    for (const name of [...machines, ...servers])
      if (name.split('.').length > 2 && !isPublicName(name)) this.#domains.add(domainOf(name));

    // Later names win, so a host's short name stands for its full one.
    const inOrder = (names: string[]): string[] => [...new Set(names)].sort((a, b) => a.length - b.length);
    for (const name of inOrder(servers)) this.#add(name, false);
    for (const name of inOrder(machines)) this.#add(this.#anywhere.get(flat(name)) ?? name, true);
    for (const { original } of texts.flatMap((text) => this.#findDotted(text))) this.#add(original, false);
  }

  find(text: string): Host[] {
    const inPlace = this.#inPlace.size === 0 ? [] : mentionsIn(text, { all: true });
    return [
      ...this.#findDotted(text),
      ...this.#findJoined(text),
      ...this.#findCut(text),
      ...inPlace.flatMap(({ name, start, end }) => {
        const original = this.#inPlace.get(name);
        return original ? { original, start, end } : [];
      }),
    ];
  }

  #isNoServer(name: string): boolean {
    const labels = name.split('.');
    return isPublicName(name) || this.#others.has(name) || labels.every((label) => this.#others.has(label));
  }

  #add(name: string, isMachine: boolean): void {
    const [label = '', ...domain] = name.split('.');
    if (domain.length > 0) this.#anywhere.set(flat(name), name);
    if (!canBeHost(label) || (!isMachine && this.#others.has(label))) return;
    // The first label of `grafana.acme.com` names a product in every other place.
    const isProduct = !isMachine && domain.length > 0 && !/[\d-]/.test(label);
    if (isProduct) return;
    if (isOrdinary(label)) this.#inPlace.set(label, name);
    else this.#anywhere.set(flat(label), name);
  }

  /** The longest start of a dotted name that is a host: `db.acme.com.log` is a file named after one. */
  #hostIn(name: string): string | undefined {
    const labels = name.split('.');
    for (let count = labels.length; count > 1; count--) {
      const whole = labels.slice(0, count).join('.');
      for (const start of [whole, whole.replace(/(\.[a-z]+)-[^.]*$/, '$1')]) {
        if (isPublicName(start) || this.#others.has(start)) return undefined;
        if (hasDomainEnding(start) || this.#domains.has(domainOf(start))) return start;
      }
    }
    return undefined;
  }

  #findDotted(text: string): Host[] {
    return Array.from(text.matchAll(DOTTED)).flatMap(({ 0: name, index }) => {
      const host = this.#hostIn(name.toLowerCase());
      if (host === undefined) return [];
      // Of `etcd-wk-5.acme.com`, the start is no part of the node's name.
      const [label = ''] = host.split('.');
      const starts = [0, ...Array.from(label.matchAll(/-/g), (dash) => dash.index + 1)];
      const skipped = starts.find((at) => this.#anywhere.has(flat(host.slice(at)))) ?? 0;
      return { original: host.slice(skipped), start: index + skipped, end: index + host.length };
    });
  }

  /** Known names, also as parts of a longer one. */
  #findJoined(text: string): Host[] {
    const found: Host[] = [];
    for (const { 0: joined, index } of text.matchAll(JOINED)) {
      const parts = Array.from(joined.matchAll(/(?:\\x2d)?([a-z\d]+)/gi), ({ 0: whole, 1: part = '', index: at }) => ({
        part: part.toLowerCase(),
        end: index + at + whole.length,
      }));
      for (const [first, { part: opening, end: opened }] of parts.entries()) {
        let name = '';
        for (const { part, end } of parts.slice(first)) {
          const original = this.#anywhere.get((name += name ? `-${part}` : part));
          if (original) found.push({ original, start: opened - opening.length, end: end + domainAt(text, end) });
        }
      }
    }
    return found;
  }

  #findCut(text: string): Host[] {
    return Array.from(text.matchAll(CUT)).flatMap(({ 0: piece, index }) => {
      const span = { start: index, end: index + piece.length };
      // Its ending no longer tells what a dotted name was.
      if (/\w\.\w/.test(piece)) return { original: piece.toLowerCase(), ...span };
      const parts = flat(piece).split('-');
      const isEnd = text[index - 1] === '…';
      const rests = parts
        .map((_, at) => (isEnd ? parts.slice(0, parts.length - at) : parts.slice(at)).join('-'))
        .filter((rest) => rest.length >= SHORTEST_CUT && !isOrdinary(rest));
      const byPiece = isEnd
        ? (this.#byEnd ??= this.#byPieces((name, length) => name.slice(-length)))
        : (this.#byStart ??= this.#byPieces((name, length) => name.slice(0, length)));
      const original = rests.map((rest) => byPiece.get(rest)).find(Boolean);
      return original ? { original, ...span } : [];
    });
  }

  #byPieces(pieceOf: (name: string, length: number) => string): Map<string, string> {
    const hosts = new Map<string, string>();
    // The first host that has a piece keeps it.
    for (const [name, original] of [...this.#anywhere].reverse())
      for (let length = SHORTEST_CUT; length <= name.length; length++) hosts.set(pieceOf(name, length), original);
    return hosts;
  }
}

/** The length of the domain that follows a host's short name, such as `.dc1.acme` in `wk-5.dc1.acme.kubelet.log`. */
function domainAt(text: string, at: number): number {
  const [later = ''] = LATER_LABELS.exec(text.slice(at, at + 253)) ?? [];
  const labels = later.toLowerCase().replace(FILE_ENDING, '').split('.');
  return labels.slice(0, labels.findLastIndex((label) => label !== '' && !isOrdinary(label)) + 1).join('.').length;
}
