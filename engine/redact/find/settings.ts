import { type Shape, shapeSpans, type Span } from '../spans.ts';
import { classifyKey, holdsNoSecret, isRemark, isSecretValue, mayHoldKey } from '../vocabulary.ts';

const VALUE = String.raw`("[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s;"']{1,512})`;
/** A line of two words, perhaps in a table or with a comment. */
const SETTING = new RegExp(
  String.raw`^[ \t|#]{0,40}(?:set |ENV |config |option )?([\w.-]{3,80})[ \t|]{1,80}${VALUE};?[ \t|]{0,80}(?:[#!].*)?\r?$`,
  'dgm',
);

function directive(hints: string[], source: string): Shape {
  // A line may also stand in a string.
  return [hints, new RegExp(source.replace(/^\^/, '(?<![^\\n"])').replace('\\r?$', '(?:\\r?$|(?="[,}]))'), 'dgm')];
}

/** Where a file's own grammar puts a credential. Each first group is the secret. */
const DIRECTIVES = [
  // netrc, HAProxy, routers and fetchmail.
  directive(
    ['password '],
    String.raw`\b(?:machine|default|login|user|username|neighbor)\b(?:[ \t]+\S{1,128}){0,4}?\s{1,20}(?:insecure-)?password (?:[0-9] )?(?!(?:for|is|was|has|and|or|to|not|must|authentication|expired|changed?|in|from|of|on|with)\b)${VALUE}(?=[ \t]*(?:\r?$|groups |account |machine |login |role |#))`,
  ),
  directive(
    ['requirepass', 'masterauth', 'bindpw', 'rootpw', 'auth_pass', 'env '],
    String.raw`\b(?:requirepass|masterauth|bindpw|rootpw|auth_pass|ENV \w{0,40}(?:PASSWORD|TOKEN|SECRET)) +${VALUE}(?=[ \t]*\r?$)`,
  ),
  directive(['stats auth '], String.raw`\bstats auth [^\s:]{1,128}:([^\s"]{1,256})`),
  directive(
    ['secret ', 'password '],
    String.raw`^[ \t]{0,40}(?:enable |username \S{1,64} (?:privilege \d+ )?)(?:secret|password) (?:\d )?([^\s"]{1,256})`,
  ),
  directive(
    ['community', 'auth-pass '],
    String.raw`^[ \t]{0,40}(?:snmp-server community|r[ow]community6?|sentinel auth-pass \S{1,64}) +([^\s"]{1,256})`,
  ),
  directive(['createuser '], String.raw`^[ \t]{0,40}createUser \S{1,64} (?:MD5|SHA\S{0,4}) (.{1,512})`),
  // A Redis ACL, and a health check that logs in.
  directive([' >'], String.raw`\b(?:user|SETUSER) \S{1,64} (?:on|off) (?:\S{1,64} ){0,8}?>([^\s"]{1,256})`),
  directive(['send '], String.raw`\bsend "?AUTH\\? ([^\s\\"]{1,256})`),
  directive(['login='], String.raw`\blogin=[^\s:]{1,128}:([^\s"]{1,256})`),
  directive([': psk ', ': eap ', ': xauth '], String.raw`: (?:PSK|EAP|XAUTH) ${VALUE}`),
  // pgpass, and UAA's list of users.
  directive(
    [':'],
    String.raw`^(?:[a-z][\w.-]{0,128}|[\d.]{7,15}|\*):(?:\d{4,5}|\*):(?:[a-z][\w-]{0,64}|\*):[a-z][\w.-]{0,64}:([^\s:"]{1,256})\r?$`,
  ),
  directive(
    ['scim.', 'openid', 'uaa.', '.admin'],
    String.raw`(?<![^\s"'])[\w.@-]{1,64}\|([^\s|"]{1,128})\|(?=[^\s"]{0,200}(?:scim\.|openid|uaa\.|\.admin))`,
  ),
];

function unquoted(text: string, span: Span): Span {
  return /["']/.test(text.charAt(span.start)) ? { start: span.start + 1, end: span.end - 1 } : span;
}

/** Credentials in files that put a space, and no sign, between a name and its value. */
export function findSettings(text: string): Span[] {
  const spans = shapeSpans(text, DIRECTIVES);
  for (const { 1: name = '', 2: value = '', indices } of mayHoldKey(text) ? text.matchAll(SETTING) : []) {
    const key = name === 'secret' && /^["']/.test(value) ? 'token' : classifyKey(name);
    const [start, end] = indices?.[2] ?? [0, 0];
    const isSetting = key && !isRemark(value) && !/^(?:Pass|Token)/.test(name) ? 'field' : 'prose';
    if (key && !/:$|^[=:{([]/.test(value) && isSecretValue(key, value.replace(/^["']|["']$/g, ''), isSetting))
      spans.push({ start, end });
  }
  return spans.map((span) => unquoted(text, span)).filter(({ start, end }) => !holdsNoSecret(text.slice(start, end)));
}
