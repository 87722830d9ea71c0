import { randomness, withoutTerms } from './randomness.ts';
import { MASK } from './spans.ts';

/**
 * What a key says of its value. A `password` or `token` is secret whatever it looks like. A `reference`, such as
 * `tlsSecret`, more often names an object. A plain `key` is secret only when its value looks random.
 */
export type KeyClass = 'password' | 'token' | 'reference' | 'key';

/** Every secret key holds one of these, so most words are dismissed at once. */
const KEY_HINT = /pass|pwd|secret|token|key|cred|auth|cookie|session|config|dockercfg|sig|psk|salt|pw|community/i;

export const mayHoldKey = (text: string): boolean => KEY_HINT.test(text);

const FORM_SUFFIX =
  /(?:[_.-]?(?:data|b64|base64|encoded|value|pem|hash|string|plain|text|raw|confirm(?:ation)?|\d{1,3})){1,3}$/;
const PASSWORD =
  /(?:password|passwd|passphrase|passcode|pass_phrase|(?:^|_|db|store|key|admin|user|root|require|ssh|bind)pass|_pwd?|(?:bind|root|admin|db)pwd?|masterauth|authtok)s?$/;
const ABOUT_A_PASSWORD =
  /(?:file|path|name|ref|key|ur[li]|type|policy|regex|time|date|_at|error|message|field|auth\w+|_s?id)$/;
const PUBLIC_TOKEN = /(?:continue|page|next|csrf|idempotency|automount_?service_?account|use|has|no)_?token$/;
const SECRET_KEY =
  /(?:api|access|secret|private|client|encryption|signing|master|account|shared|session|licen[sc]e|certificate|tls|ssl|ssh|auth|unseal|hmac|recovery|routing|service|integration|preshared|crypto?)_?key$/;
const SHARED_SECRET =
  /(?:client|api|app|shared|jwt|session|uaa|oauth2?|cookie|signing|consumer|token|hmac|radius)_?secret$/;
const OTHER_TOKEN =
  /(?:token|cookie|session_?id|sessid|soap_session|snmp_community|docker_?config_?json|dockercfg|encryption_?config(?:_?yaml)?|secret_id|psk|amz_signature)$/;

const MAX_REMEMBERED_KEYS = 10_000;
const keyClasses = new Map<string, KeyClass | null>();

/** Every key of every resource is asked about, and few differ. */
export function classifyKey(key: string): KeyClass | null {
  if (key.length > 120) return null;
  let found = keyClasses.get(key);
  if (found !== undefined) return found;
  if (keyClasses.size > MAX_REMEMBERED_KEYS) keyClasses.clear();
  keyClasses.set(key, (found = classOfKey(key)));
  return found;
}

function classOfKey(key: string): KeyClass | null {
  if (!mayHoldKey(key)) return null;
  const name = key
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[.-]/g, '_')
    .replace(/^_+/, '')
    .replace(FORM_SUFFIX, '');
  if (key === 'PASS' || name.endsWith('nopasswd') || PUBLIC_TOKEN.test(name)) return null;
  if (PASSWORD.test(name) || name === 'pwd') return 'password';
  if (SECRET_KEY.test(name) || SHARED_SECRET.test(name) || OTHER_TOKEN.test(name)) return 'token';
  // Kubernetes names its Secrets in camel case or in flags; `uaa_admin_secret` comes from elsewhere, and holds one.
  if (/_secret$/i.test(key) && !/(?:tls|pull|cert|ca|existing)_secret$/.test(name)) return 'token';
  if (name.includes('password') && !ABOUT_A_PASSWORD.test(name)) return 'reference';
  if (/(?:secret|credentials?|creds|(?:^|_)auth|authorization)$/.test(name)) return 'reference';
  return /(?:(?<!pub|public_?|host_|cache_)key|kube_?config|(?:^|_)sig|salt)$/.test(name) ? 'key' : null;
}

/** What collectors and tools leave where they have removed a value. */
export const REDACTED = /\*\*\*HIDDEN\*\*\*|\bREDACTED\b|[<[(]redacted[>\])]|\(sensitive(?: value)?\)|DATA\+OMITTED/;

const NO_VALUE =
  /^(?:true|false|null|nil|none|yes|no|~|\*+|x{3,}|0x0|<\*>|\d+ bytes|string|(?:files|compat)(?: (?:systemd|sss|ldap|nis|winbind))*|<[a-z][\w '"./-]*>.*|\((?:known after|sensitive).*|\[\]|\{\})$/i;
const VARIABLE =
  /^(?:\$[A-Z_]+|\$\{[^}]*\}?|\$\(.*\)|\(\(.*\)\)|\{\{.*\}\}|#@ .*|%[svq]|(?:var|local|data|module)\.[a-z_][\w.]*|self\.[a-z_.]+(?:\(.*)?|\\x1b\[\d+m|file\(.*)$/;
const PATH =
  /^(?:~|\.{1,2}|\$\w+)?(?:\/[a-z\d_.@-]+){2}[\w./@-]*$|^[A-Z]:\\[\w\\. -]+$|^[\w./-]+\.(?:pem|key|crt|json|ya?ml|conf|txt)$/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function isHiddenAlready(value: string): boolean {
  return value === '' || value === MASK || REDACTED.test(value);
}

/** A flag, a variable, a path or a mask: it stands where a secret might, and gives none away. */
export function holdsNoSecret(value: string): boolean {
  return isHiddenAlready(value) || NO_VALUE.test(value) || VARIABLE.test(value) || PATH.test(value);
}

function readsAsWord(part: string): boolean {
  if (part.length <= 5) return true;
  if (/^[\da-f]{6,12}$/.test(part)) return true;
  return /^(?:k8s|[a-z\d]\d)?[a-z]+\d{0,4}$/.test(part) && !/[^aeiouy\d]{6}/.test(part);
}

/** Such as `kube-system/registry-tls`. */
export function isObjectName(value: string): boolean {
  if (!/^[a-z\d][a-z\d./:_-]*$/.test(value) || UUID.test(value)) return false;
  const parts = value.split(/[./:_-]/);
  return parts.length === 1 ? /^[a-z]{1,15}$/.test(value) && readsAsWord(value) : parts.every(readsAsWord);
}

/** Such as `refused`, `Unauthorized`, `NotFound` or `x509:`. */
export function isWording(value: string): boolean {
  if (/^[a-z]{16}/.test(value) && !/(?:tions?|ed|ing|ble|ly)\W?$/.test(value)) return false;
  return /^(?:[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*(?:['-][a-z]+)?|[A-Z]{2,12}|\d{1,4}|x509|oauth2|i\/o|(?:asn|pkcs|utf|base|http)\d+)[:.,;!]?$/.test(
    value,
  );
}

/** What is said of a password, as in `password expired` and `token file`. */
export function isRemark(word: string): boolean {
  return /^(?:[a-z]+(?:ed|ing|ion|ble)|invalid|incorrect|mismatch|empty|error|failure|files?|compat|reset|prompt|policy|sent|ok|set|on|off|eof|timeout|forbidden|\d{1,4})[.!:'"]?$/i.test(
    word,
  );
}

/** Long, and unlike words. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || !/^[\w+/=~-]+$/.test(value) || UUID.test(value) || isObjectName(value)) return false;
  if (value.length >= 32 && /^[\da-f]+$/i.test(value)) return true;
  if (/^[a-z\d]*(?:[/_-][a-z\d]+)+$/.test(value)) return false;
  return value.endsWith('=') || randomness(value.replace(/[\W_]/g, '')) > 4;
}

/** Paths, URLs, addresses, selectors, templates, patterns, times and amounts. */
const STRUCTURED =
  /[\s{}[\]()<>,|\\`"']|^[-.~/$%+^*@#]|[/:]|\.[a-z]{2,8}$|\.\*|[!=]=|%[\dA-F]{2}|#0\d\d|&(?:nbsp|amp|lt|gt|quot|#\d+)\b|^\w{0,2}[\d.]+[A-Za-z]{0,3}$|^[\d.TZ_-]+$/;

/** Whether a word is made as people make passwords: of capitals and digits, or with a sign that no name has. */
export function couldBePassword(word: string): boolean {
  if (word.length < 6 || word.length > 128 || STRUCTURED.test(word) || holdsNoSecret(word)) return false;
  // A question or a warning ends in a sign too.
  const bare = withoutTerms(word).replace(/^([A-Z]?[a-z]+)[?!]+$/, '$1');
  if (/[!#$%^&*?]/.test(bare) || /@(?![a-z][a-z\d.-]*$|v?\d+\.)/.test(bare) || /^[A-Z].*@.*\d/.test(bare))
    return /[A-Za-z]/.test(bare);
  // A name such as `Pool-A-01` keeps its number apart.
  const mixes = (part: string): boolean =>
    part.length >= 6 && /[a-z]/.test(part) && /[A-Z]/.test(part) && /\d/.test(part);
  return bare.split(/[._=@-]/).some(mixes);
}

/** `prose`: the key may be a word in a sentence, as in `failed to get token: connection refused`. */
export function isSecretValue(key: KeyClass, value: string, setting: 'field' | 'prose'): boolean {
  if (holdsNoSecret(value)) return false;
  if (key === 'key') return looksRandom(value);
  if (key !== 'reference' && setting === 'field') return true;
  const word = value.replace(/[:.,;]$/, '');
  if (word.length < 4 || /\s|^\w+:\/\//.test(value) || (isWording(value) && !looksRandom(word))) return false;
  return key === 'password' || !isObjectName(word) || (key === 'token' && !word.includes('/'));
}
