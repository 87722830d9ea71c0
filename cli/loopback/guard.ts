import type { IncomingMessage } from 'node:http';
import { isToken, refusalOfSite } from '../../engine/service/index.ts';

/**
 * Why a request is refused, if it is. The token is the first folder of every path, rather than a cookie, which a
 * browser would also send to every other server on 127.0.0.1.
 */
export function refusalOf({ headers, url = '' }: IncomingMessage, token: string): string | undefined {
  const hasToken = isToken(/^\/([^/]*)\//.exec(url)?.[1] ?? '', token);
  return (
    refusalOfSite(headers, 'http') ??
    (hasToken ? undefined : 'Open the full address that Bundlescope printed when it last started.')
  );
}
