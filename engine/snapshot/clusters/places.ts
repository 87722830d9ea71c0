import { kindNamed } from '../../read/structure/kinds.ts';
import type { Target, TargetLines } from './targets.ts';

/** One step down to where something was found. Any step may turn out to be a cluster. */
export interface Step {
  id: string;
  /** A `label` gathers the files of a folder that share the chosen part of a name, as `prod-pods.txt` does. */
  type: 'folder' | 'label' | 'file' | 'target';
  name: string;
  /** What tells it from others when `name` does not. */
  fullName: string;
}

export type Place = readonly Step[];

const ARCHIVE = /(?:\.(?:tar|tgz|zip|gz|xz|zst|bz2))+$/;
const FORM_WORD =
  /^(?:kubectl|oc|k8s|get|describe[sd]?|all|[no]|wide|ya?ml|json|text|tables?|show|labels|list|out(?:put)?|dump|info|status|resources|namespaced|scoped|\d*)$/;

/** The part of a name that says neither what kind of object it holds nor in what form. */
export function chosenPartOf(name: string): string {
  const words = name.toLowerCase().split(/[^\p{L}\d]+/u);
  const isKind = (word: string): boolean => word.length > 2 && kindNamed(word) !== null;
  const chosen = words.filter((word) => !FORM_WORD.test(word) && (word === 'cluster' || !isKind(word)));
  // A number tells `cluster-1` from `cluster-2`, but alone it is a count of copies.
  return chosen.length === 0 ? '' : words.filter((word) => chosen.includes(word) || /^\d+$/.test(word)).join('-');
}

const step = (type: Step['type'], fullName: string, name = fullName): Step => ({
  id: `${type} ${fullName}`,
  type,
  name: name || fullName,
  fullName,
});

/** Of a kubeconfig's path or a cloud's long name for a context, the end. */
export const shortName = ({ by, name }: Target): string =>
  by === 'server' ? name : name.replace(/^.*[/\\]/, '').replace(/[.-](?:kubeconfig|conf|config|ya?ml)$/, '');

/** Without the file, for a difference that is usual between the files of one folder. */
export const aboveFile = (place: Place): Place => place.filter(({ type }) => type === 'folder' || type === 'target');

/** Where each line of a bundle lies. Equal places are one object. */
export class Places {
  readonly #targetLines: ReadonlyMap<string, readonly TargetLines[]>;
  readonly #known = new Map<string, Place>();

  /** `targetLines` are by path, in file order. */
  constructor(targetLines: ReadonlyMap<string, readonly TargetLines[]>) {
    this.#targetLines = targetLines;
  }

  targetLinesOf(path: string): readonly TargetLines[] {
    return this.#targetLines.get(path) ?? [];
  }

  targetAt(path: string, line: number): Target | undefined {
    const targetLines = this.targetLinesOf(path);
    let [low, high] = [0, targetLines.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((targetLines[middle]?.endLine ?? 0) < line) low = middle + 1;
      else high = middle;
    }
    const aim = targetLines[low];
    return aim && aim.line <= line ? aim.target : undefined;
  }

  /** What was asked of one context lies together, whichever file of the folder it was saved in. */
  at(path: string, line: number): Place {
    const target = this.targetAt(path, line);
    const key = target ? `${path.slice(0, path.lastIndexOf('/') + 1)}\n${target.name}` : path;
    let place = this.#known.get(key);
    if (place) return place;
    const folders = path.split('/');
    const file = folders.pop() ?? '';
    const stem = file.replace(ARCHIVE, '').replace(/\.\w{1,4}$/, '');
    const label = chosenPartOf(stem);
    const last = target
      ? [step('target', target.name, shortName(target))]
      : [...(label ? [step('label', label)] : []), step('file', file, stem)];
    place = [...folders.map((name) => step('folder', name, name.replace(ARCHIVE, ''))), ...last];
    this.#known.set(key, place);
    return place;
  }
}
