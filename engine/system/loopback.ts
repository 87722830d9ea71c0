// The guards that every server of ours has.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

export const LOOPBACK = '127.0.0.1';

// Any port, since an SSH tunnel may use another. The name is what keeps out a site that points its own at us.
const OUR_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export const newToken = (): string => randomBytes(24).toString('base64url');

export function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Why a request that a web site may have made is refused, if it is. */
export function refusalOfSite({ host, origin }: IncomingHttpHeaders, scheme: 'http' | 'https'): string | undefined {
  if (!OUR_HOST.test(host ?? '')) return 'Bundlescope answers only to 127.0.0.1 and localhost.';
  if (origin !== undefined && origin !== `${scheme}://${host}`) return 'Bundlescope answers only its own page.';
  return undefined;
}
