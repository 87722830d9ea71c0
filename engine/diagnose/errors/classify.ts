import { patternFor } from '../../match/re2.ts';
import {
  type Address,
  addressesIn,
  addressText,
  type ErrorClass,
  type ErrorReading,
  type Values,
} from '../../model/index.ts';
import { renderProse } from '../../steps/template.ts';
import { chainOf } from './chain.ts';
import { brief } from './tidy.ts';

/** The ends of a longer error are read: its middle is stack frames. */
const MAX_READ = 24 * 1024;
const MAX_CLASSIFIED = 4000;
const PATH = /(?<![\w/:.~)-])(?:\.{0,2}\/|[A-Z]:\\)[\w.@+~-]+(?:[/\\][\w.@+~=-]+)*/g;
/** From here up a class wins from any layer: a lookup or a proxy that times out is no timeout of the server. */
const OUTER_PRIORITY = 95;
const PATH_GAP = 20;
const DEFAULT_PORTS: Record<string, number> = { http: 80, https: 443, ldap: 389, ldaps: 636 };
const IP = /^[\d.]+$/;

/** To search for: its longest run that no log format escapes, and that is the same each time. */
const wordsOf = (innermost: string): string | undefined =>
  innermost.match(/[A-Za-z][A-Za-z ]{4,}[a-z]/g)?.sort((a, b) => b.length - a.length)[0];

function fits({ any, patterns, unless }: ErrorClass, text: string): boolean {
  const lower = text.toLowerCase();
  const isHeld = (literal: string): boolean => lower.includes(literal.toLowerCase());
  return (any.some(isHeld) || patterns.some((it) => patternFor(it).test(text))) && !unless.some(isHeld);
}

const portOf = ({ port, scheme = '' }: Address): number | undefined => port ?? DEFAULT_PORTS[scheme];

/** The host by the name that its caller knows, and the port that was dialled. */
function addressIn(text: string): Values {
  // A socket's own end stands before the arrow, and a resolver is only asked on the way.
  const addresses = addressesIn(text.replace(/[\d.]+:\d+->| on \S+:53\b/g, ' '));
  // The last call is the one that failed. If someone has hidden its address, no other stands in.
  const lastCall = text.slice(text.lastIndexOf('://') + 1);
  const isHidden = text.includes('://') && addressesIn(`call:${lastCall}`).length === 0;
  const dialled = isHidden ? undefined : addresses.at(-1);
  if (!dialled) return {};
  const named = addresses.findLast(({ host }) => !IP.test(host));
  const isSame = named && (portOf(named) ?? portOf(dialled)) === (portOf(dialled) ?? portOf(named));
  const { host } = isSame ? named : dialled;
  const port = portOf(dialled) ?? addresses.map((it) => (it.host === host ? portOf(it) : undefined)).find(Boolean);
  return { host, port: port?.toString(), ip: IP.test(dialled.host) ? dialled.host : undefined };
}

/** The path that stands right before or after a wording. Any other is of another step. */
function pathIn(text: string, { any }: ErrorClass): Values {
  const lower = text.toLowerCase();
  const wordings = any.map((it) => ({ start: lower.indexOf(it.toLowerCase()), length: it.length }));
  const isBeside = ({ 0: path, index }: RegExpExecArray): boolean =>
    wordings.some(
      ({ start, length }) => start >= 0 && Math.max(start - index - path.length, index - start - length) <= PATH_GAP,
    );
  return { path: [...text.matchAll(PATH)].findLast(isBeside)?.[0].replace(/\.$/, '') };
}

function valuesOf(errorClass: ErrorClass, text: string, chain: string): Values {
  const captures: Record<string, string> = {};
  for (const pattern of errorClass.capture) patternFor(pattern).addCaptures(text, captures);
  const { target } = errorClass;
  const values: Values = {
    ...(target &&
      (target === 'path' ? pathIn(chain, errorClass) : addressIn(/:\/\/|:\d\d/.test(chain) ? chain : text))),
    ...captures,
  };
  const { host, port, path } = values;
  const address = host && addressText({ host, port: port === undefined ? undefined : Number(port) });
  return { ...values, target: path ?? address };
}

/** `classes` are in order of priority. */
export function readError(error: string, classes: readonly ErrorClass[]): ErrorReading {
  const ends = (text: string, length: number): string =>
    text.length > length ? `${text.slice(0, length / 2)}\n${text.slice(-length / 2).replace(/^.*\n/, '')}` : text;
  const { text: chain, operation, innermost } = chainOf(ends(error, MAX_READ));
  // What unwrapping leaves out, such as a status code, may still tell the class. Stack frames may not.
  const text = brief(error.includes('\n') ? chain : `${chain} ${error}`, MAX_CLASSIFIED);
  const found =
    classes.find((it) => it.priority >= OUTER_PRIORITY && fits(it, it.strength === 'exact' ? text : innermost)) ??
    classes.find((it) => it.strength === 'exact' && fits(it, innermost)) ??
    classes.find((it) => fits(it, it.strength === 'exact' ? text : innermost));
  const values: Values = {
    ...(found && valuesOf(found, text, brief(chain, MAX_CLASSIFIED))),
    innermost,
    words: wordsOf(innermost),
  };
  return {
    operation,
    target: values.target,
    innermost,
    class: found,
    why: renderProse(found?.title ?? '', values) || innermost,
    meaning: found?.meaning && renderProse(found.meaning, values),
    values,
  };
}
