/**
 * How a screen joins the window. `renderer/<screen>/extension.tsx` has an `Extension` as its default export; nothing
 * else needs editing.
 *
 * What a screen is built from:
 * - api/queries.ts         `useApi(method, input)`, `useApiMutation(method)`, `useAction(work)`, `refresh()`, `host.call`.
 * - navigation/            `navigate`, `setParams`, and links to a line, finding, resource, time, pattern or search.
 *                          Keep what is selected in the location's params, so that Back returns to it.
 * - shortcuts/             `useShortcut` (the help sheet lists it while it is mounted), `useHostCommand`.
 * - format/                Times (always UTC, and labelled so), sizes and counts.
 * - components/index.ts    Buttons, fields, menus, dialogs, toasts, badges, states, panes, lists, tables, evidence.
 * - styles/tokens.css      Every colour, size and font; they follow light and dark. Use no other colour.
 * - styles/base.css        Layout classes: screen, toolbar, scroll, page, row, stack, grow, muted, mono, truncate…
 *
 * A screen imports its own CSS file, with class names that start with the screen's name. Text from a bundle is only
 * ever a React text child. A tab or page fills its area and scrolls inside itself. The shell has the `h1` above a
 * tab, so a tab's headings start at `h2`; a page has its own `h1`. Each contribution has its own error boundary.
 */
import type { LucideIcon } from 'lucide-react';
import { type ComponentType, createContext, useContext } from 'react';
import type { Finding, StoredBundle, Unexplained } from '../engine/api/index.ts';
import type { Params } from './navigation/location.ts';

export interface TabProps {
  bundle: StoredBundle;
  params: Params;
}

/**
 * A tab of a bundle. Orders: diagnosis 10, timeline 20, files 30, resources 40, search 50, patterns 60; others follow.
 * Those are also the ids that navigation/location.ts links to. Only the tab in view is mounted.
 */
export interface BundleTab {
  id: string;
  label: string;
  icon: LucideIcon;
  order: number;
  Component: ComponentType<TabProps>;
}

/** A screen that belongs to no bundle, with an entry in the sidebar. The page `library` also gets its search box. */
export interface Page {
  id: string;
  label: string;
  icon: LucideIcon;
  order: number;
  Component: ComponentType<{ params: Params }>;
  /** While it is open, it takes what is dropped on the window. */
  drop?: { title: string; note: string; take(paths: Promise<string[]>): void };
}

/** A line of a file, wherever it is shown. Its text is masked. */
export interface LineRef {
  bundle: string;
  file: string;
  line: number;
  text: string;
  /** ISO 8601, UTC. */
  time: string | null;
}

/** The places that take components, and the props that each gives. A component with nothing to show returns null. */
export interface Slots {
  /** Right of the bundle's name: Report, its case, its menu. */
  headerActions: { bundle: StoredBundle };
  /** Mounted while a bundle is open, between its header and its tabs: `Callout`s, or a shortcut for every tab. */
  bundleBanners: { bundle: StoredBundle };
  /** `Badge`s beside the severity. Shown in the list too (`compact`), so they may not be interactive. */
  findingBadges: { bundle: StoredBundle; finding: Finding; compact: boolean };
  /** `Section`s under a finding's steps. */
  findingPanels: { bundle: StoredBundle; finding: Finding };
  unexplainedBadges: { bundle: StoredBundle; unexplained: Unexplained; compact: boolean };
  unexplainedPanels: { bundle: StoredBundle; unexplained: Unexplained };
  /** `IconButton`s on every evidence line, and on the selected line in Files and Search. */
  lineActions: { line: LineRef };
}

export interface Contribution<Props> {
  id: string;
  /** Low first. */
  order: number;
  Component: ComponentType<Props>;
}

/** Takes a dropped or opened path that is not a bundle, such as a rule pack or an exported case. */
export interface PathHandler {
  id: string;
  order: number;
  /** True when the path has been dealt with, and is not to be imported. A rejection is shown and counts as true. */
  claim(path: string): Promise<boolean>;
}

export type Extension = {
  tabs?: BundleTab[];
  pages?: Page[];
  pathHandlers?: PathHandler[];
} & { [Name in keyof Slots]?: Contribution<Slots[Name]>[] };

export const ExtensionsContext = createContext<readonly Extension[]>([]);

/** What every extension gives of one kind, in order. */
export function useContributions<Item extends { order: number }>(
  pick: (extension: Extension) => Item[] | undefined,
): Item[] {
  return useContext(ExtensionsContext)
    .flatMap((extension) => pick(extension) ?? [])
    .toSorted((a, b) => a.order - b.order);
}
