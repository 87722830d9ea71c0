import { PAGE_FOLDER } from '../../hosting/page-folder.ts';

const KEY = 'token';

/**
 * Moves the token out of the address, where it would be seen, bookmarked and sent on, into the storage of this tab and port.
 * Gives the path under which the server answers calls.
 */
export function takeToken(): string {
  const [, first = ''] = location.pathname.split('/');
  try {
    if (first === PAGE_FOLDER) return `/${sessionStorage.getItem(KEY) ?? 'none'}/`;
    sessionStorage.setItem(KEY, first);
    history.replaceState(history.state, '', `/${PAGE_FOLDER}/`);
  } catch {
    // Where storage is off, only the address can keep it.
  }
  return `/${first}/`;
}
