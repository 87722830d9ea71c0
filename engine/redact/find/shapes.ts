import { randomness } from '../randomness.ts';
import { type Shape, shapeSpans, type Span } from '../spans.ts';
import { couldBePassword, holdsNoSecret, isObjectName, isSecretValue } from '../vocabulary.ts';

const isValue = (value: string): boolean => !holdsNoSecret(value.replace(/^["']|["']$/g, ''));
const isToken = (value: string): boolean => isSecretValue('token', value, 'prose');
/** A host's name may have the same lengths, but is made of words. */
const isBootstrapToken = (value: string): boolean =>
  /^.{7}(?:[\da-f]+$|.*\d[a-z]+\d+[a-z])/.test(value) || randomness(value.slice(7)) > -6;

/**
 * Each pattern's first group is the secret. Repeats are bounded or start at a boundary, to keep the time linear.
 * `x{8}x*` stands for `x{8,}`, which overflows the stack on a run of megabytes.
 */
const SHAPES: Shape[] = [
  // JWTs, whole or cut short.
  [['eyj'], /(?<![\w-])(eyJ[\w-]{8}[\w-]*\.[\w.-]*[\w-]|eyJ(?:hbGci|0eXAi|raWQi)[\w-]{8}[\w-]*)/dg],
  // URL passwords. Digits and a slash are a port and a path; a digest follows an image's tag.
  [
    ['@'],
    /:\/\/[^\s/:"'<>[\]]{0,128}:(?!\d{1,5}(?:[/?,"']|\s|$))((?:(?!:\/\/)[^\s"]){1,256})@(?!sha\d+:)(?=[\w[$<{])/dg,
    isValue,
  ],
  [['@'], /:\/\/([\w-]{20,256})@/dg, isToken],
  [
    ['@'],
    /(?:url|proxy)["']?[=:] ?["']?[\w.@\\-]{1,128}:(?!\/\/|\d{1,5}\b[^@])([^\s"']{1,256})@(?!sha\d+:)/dgi,
    isValue,
  ],
  [
    ['@'],
    /(?<![\w.:/@-])[\w.-]{1,64}:([^\s"'/]{1,128})@(?:tcp\(|unix\(|[a-z\d][\w.-]{1,128}:\d{2,5}\b(?<!@sha\d+:\d+))/dg,
    isValue,
  ],
  [['bearer', 'negotiate'], /\b(?:bearer|negotiate)[ \t]{1,8}([\w+/=.~-]{8}[\w+/=.~-]*)/dgi, isToken],
  [
    ['authorization'],
    /\bauthorization["']?[ \t]?[:=][ \t]?\[?["']?(?:basic|bearer|token|digest|ntlm|apikey) ([\w+/=.~-]{4}[\w+/=.~-]*)/dgi,
    isValue,
  ],
  [['cookie: '], /\bcookie: ([\w.-]{1,80}=[^\n"'\\]*)/dgi],
  [['%3d'], /(?:password|passwd|token|secret)%3D((?:(?!%26)[^\s&"'\\]){1,2048})/dgi],
  [['</'], /\b(?:key|name)="[\w.-]{0,80}(?:password|token)">([^<\n]{1,4096})<\//dgi, isValue],
  [['chpasswd'], /\becho ["']?[\w.-]{1,64}:(\S{1,256}?)["']? ?\| ?(?:sudo )?chpasswd/dg, isValue],
  [['token '], /\btoken(?: is| was)? ["']([^\s"']{12,4096})["']/dgi, isToken],
  // kubeadm bootstrap tokens. An Event's name has the same form, with a time in hex after the dot.
  [['.'], /(?<![\w./-])([a-z\d]{6}\.(?!1[\da-f]{15}|[a-z]{16})[a-z\d]{16})(?![\w-]|\.\w)/dg, isBootstrapToken],
  // A login with no scheme before it. `sso:name@domain` is a user.
  [['@'], /(?<![\w.:/@-])[\w.-]{1,64}:([^\s"'/:]{6,128})@(?!sha\d+:)[a-z\d][\w-]{0,63}\.[a-z\d]/dg, couldBePassword],
  // Signed URLs, and those that are their own key.
  [
    ['&', '?', ';', '\\u0026'],
    /(?:[?&;]|\\u0026)(?:[\w-]{0,20}(?:signature|credential)|sig|hmac|code|key|ticket|jwt|SAML\w+)=([\w%+/=.~-]{12}[\w%+/=.~-]*)/dgi,
    (value) => !isObjectName(value),
  ],
  [
    ['hook', 'hc-ping'],
    /https?:\/\/[^\s"']{0,120}?(?:hooks?\b|webhookb2|hc-ping)[^\s"']{0,80}?\/([\da-f]{8}-[\da-f-]{27}[\w@/-]{0,400})/dgi,
  ],
  // CredHub names a credential's type, and then gives it.
  [['value'], /\btype"?: "?(?:password|value)"?,?\s{1,40}"?value"?: "?([^\s"{[][^\n"]{0,2000}?)(?="|\r?$)/dgm, isValue],
  // An access key is too short to be known by its looks every time.
  [['akia', 'asia'], /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/dg],
  // Licence keys.
  [['-'], /(?<![\w-])((?:[A-Z\d]{5}-){4}[A-Z\d]{5})(?![\w-])/dg, (value) => /\d[A-Z]/.test(value)],
  // Bytes as Go prints them.
  [
    [':[', ': ['],
    /(?:password|token|secret|key)"?: ?(?:\[\](?:byte|uint8)\{|\[)((?:0x)?[\da-f]{2,3}(?:,? (?:0x)?[\da-f]{1,3}){3,4096})[\]}]/dgi,
  ],
  [['$'], /(\$(?:2[aby]|[156y]|apr1)\$[\w./$=]{20}[\w./$=]*)/dg],
  [
    ['</'],
    /<(?:[\w:-]{0,40}(?:password|passwd|secret|token|sessionkey))(?: [^<>]{0,80})?>([^<\n]{1,4096})<\//dgi,
    isValue,
  ],
  // A curly quote need not close: in a file that is not UTF-8, the closing one is lost with an accented letter before it.
  [
    ['password ', 'identified by '],
    /\b(?:password(?: is| was)?|identified by) (?:[“‘]|["'](?=[^"'”’\n]{1,256}["'”’]))([^"'”’\n]{1,256})/dgi,
    isValue,
  ],
  [
    ['password ', 'token '],
    /\b(?:password|token)(?: is| was)? (?=\S{0,40}\d)([^\s"'\\([<][^\s"'\\]{7}[^\s"'\\]*)/dgi,
    (value) => !/[=:]./.test(value) && isToken(value),
  ],
];

/** Secrets that are known by their own form, or by the syntax around them. */
export function findShapes(text: string): Span[] {
  return shapeSpans(text, SHAPES);
}
