import { host } from '../host/index.ts';
import { createStore, useStore } from '../state/store.ts';
import { BrowserHistory, type Trail } from './browser-history.ts';
import { HOME, type Location, type Params, sameLocation, toBundle } from './location.ts';

const trail = createStore<Trail>({ places: [HOME], index: 0, lastParams: {} });
const browser = host.kind === 'browser' ? new BrowserHistory(trail.get, goTo) : undefined;
const restored = browser?.restored();
if (restored) trail.set(restored);

/** The page was loaded again, and is back where it was. */
export const isRestored = restored !== undefined;

function move(places: Location[], index: number): void {
  const [place = HOME, { lastParams }] = [places[index], trail.get()];
  const left = 'bundle' in place && { [`${place.bundle}/${place.tab}`]: place.params };
  trail.set({ places, index, lastParams: { ...lastParams, ...left } });
}

/** With `replace`, Back skips the location that is left: for typing, and for moving through a list. */
export function navigate(location: Location, { replace = false } = {}): void {
  const { places, index } = trail.get();
  if (replace || sameLocation(currentLocation(), location)) return move(places.with(index, location), index);
  browser?.push(index + 1);
  move([...places.slice(0, index + 1), location], index + 1);
}

/** Changes some of the current params; undefined removes one. */
export function setParams(changes: Params, { replace = false } = {}): void {
  const current = currentLocation();
  navigate({ ...current, params: { ...current.params, ...changes } }, { replace });
}

/** Opens a tab as it was left. */
export function openTab(bundle: string, tab: string): void {
  navigate(toBundle(bundle, tab, trail.get().lastParams[`${bundle}/${tab}`]));
}

/** The screen behind a dialog stays, since the dialog may be part of it and hold typed text. */
export const isDialogOpen = (): boolean => document.querySelector('.modal-overlay') !== null;

function goTo(index: number): boolean {
  const { places } = trail.get();
  if (places[index] === undefined || isDialogOpen()) return false;
  move(places, index);
  return true;
}

function step(by: 1 | -1): void {
  if (goTo(trail.get().index + by)) browser?.go(by);
}

export const goBack = (): void => step(-1);
export const goForward = (): void => step(1);

export function currentLocation(): Location {
  const { places, index } = trail.get();
  return places[index] ?? HOME;
}

export function useNavigation(): { location: Location; canGoBack: boolean; canGoForward: boolean } {
  const { places, index } = useStore(trail);
  return { location: places[index] ?? HOME, canGoBack: index > 0, canGoForward: index < places.length - 1 };
}
