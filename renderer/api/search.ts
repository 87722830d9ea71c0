import type { InputOf, SearchPage } from '../../engine/api/index.ts';
import { host } from '../host/index.ts';

/** The pages of a search, until it ends or is aborted. The request is asked for afresh before each page. */
export async function* searchPages(
  request: () => InputOf<'searchBundle'>,
  signal?: AbortSignal,
): AsyncGenerator<SearchPage> {
  let cursor: SearchPage['cursor'] = null;
  do {
    const page: SearchPage = await host.call('searchBundle', { ...request(), cursor: cursor ?? undefined });
    if (signal?.aborted) return;
    yield page;
    cursor = page.cursor;
  } while (cursor);
}
