import { classifyKey } from './vocabulary.ts';

const LEAD = 200;
/** So many words before a hex number may say what it is, as in `container with id`. */
const NEAR_WORDS = 4;

/** The last word of a key whose value names or sums something up. */
const ID_WORD =
  /^(?:\w*(?:id|ids|hash|hashes|sum|digests?|name|names|version|print)|sha\d*|md5|h1|etag|commit|rev|revision|serial|wwn|nonce|cursor|continue|traceparent|handle|image|tag|ref|pubkey|identifier|integrity|modulus|pod|node|namespace|container|sandbox|holder|identity|lease|index|bucket|model|cali)$/;
/** Words that end like an id and are none. */
const NO_ID = /^(?:(?:in)?valid|said|did|avoid|paid|j?session_?id|sid)$/;
const PUBLIC_KEY = /(?:^| )(?:(?:public|pub|host|subject|authority|cache) key|(?:page|next|continue) token)(?: data)?$/;
/** What is known by a hex number. */
const HEX_OWNER =
  /^(?:containers?|sandbox(?:es)?|tasks?|shim|layers?|blobs?|manifests?|snapshots?|images?|commits?|git|build|request|req|trace|span|volumes?|disks?|endpoint|network|netns|machine|boot|member|cluster|job|chunk|chain|checkpoint|packages?|stemcells?|release|compiling|project|tenant|user|domain|certificate|cert|number|expected|got|actual|cgroup|slice|scope|process|exec|rootfs|lock|object|uuid|mirror|cpi|repo)$/;
const SECRET_WORD =
  /^(?:\w*(?:password|passwd|token|secret|key)|pass|pwd|psk|auth|bearer|credentials?|session|cookie|signature|sig|login)$/;
/** A runtime's messages give a container's id in every position. */
const RUNTIME = /container|sandbox|\bcri-?o\b|\bcni\b|docker|crictl|podman|\bctr\b|runc|kubelet|\bpod\b/i;

function wordsOf(text: string): string[] {
  return (
    text.replace(/\\[nrt]|\b[\da-f]{8}[\da-f-]*\b/g, ' ').match(/[A-Z]?[a-z]+\d*|[A-Z]+s?\d*(?![a-z])/g) ?? []
  ).map((word) => word.toLowerCase());
}

function endsInId(words: string[]): boolean {
  const [last = '', before = ''] = words.slice(-2).reverse();
  if (PUBLIC_KEY.test(words.slice(-3).join(' '))) return true;
  const isCredential = /^(?:session|secret|password|key)$/.test(before) && /^(?:id|hash)$/.test(last);
  return ID_WORD.test(last) && !NO_ID.test(last) && !isCredential;
}

/** A packet filter's chain, a time-ordered id such as a Prometheus block's, and a disk's world wide name. */
const ID_FORM =
  /^(?:(?:KUBE|CNI|AWS|ANTREA|CILIUM)-[A-Z\d-]+|cali-[a-z]{2,4}-[\w-]+|0[1-3][\dA-HJKMNP-TV-Z]{24}|(?:3|0x)?6(?:000c29|00[0-9a-f]{4})[\da-f]{25})$/;

export function hasIdForm(word: string): boolean {
  return word.length <= 64 && ID_FORM.test(word);
}

/** Whether a field of this name holds an id, a digest or a public key. */
export function namesAnId(key: string): boolean {
  const words = wordsOf(key.slice(-LEAD));
  return (
    classifyKey(key.replace(' ', '_')) === null &&
    (endsInId(words) || words.some((word) => /^(?:checksum|hash|commit|sha\d*)$/.test(word)))
  );
}

/** The word before a place. It is read backwards from there, which costs far less than a search for where it starts. */
const LABEL =
  /(?<=((?:[Pp]ublic )?[\w./-]{1,80})[\\"'\])]{0,4}(?: is)?[ \t]{0,40}(?:(?:=>|[:=])[ \t]{0,40})?[\\"'[(<]{0,6})/y;

/** Whether the word right before `at` says that an id or a digest follows. */
export function followsIdLabel(text: string, at: number): boolean {
  LABEL.lastIndex = at;
  const label = LABEL.exec(text)?.[1];
  return label !== undefined && namesAnId(label);
}

/** The name of the field whose value comes next, which then alone tells what that is. */
function keyBefore(lead: string): string | undefined {
  const field = /(?:(?:^|\n)[ \t-]*([\w./-]{1,80}): +|(?<![\w./-])([\w./-]{1,80})(?:\\*": ?|=))\\*["']?$/.exec(lead);
  const key = field?.[1] ?? field?.[2];
  if (key?.toLowerCase() !== 'value') return key;
  return /name\\*"?: ?\\*"?([\w.-]{1,80})\W{1,80}value\W{1,8}$/i.exec(lead)?.[1] ?? key;
}

/** Whether the words around a hex number tell what it names. The nearest that tells anything decides. */
export function isNamedHex(text: string, start: number, end: number): boolean {
  const lead = text.slice(Math.max(0, start - LEAD), start);
  const after = text.slice(end, end + LEAD).split('\n', 1)[0] ?? '';
  // A checksum's file, or the other cells of a table's row.
  const startsLine = /(?:^|\n)[ \t]*$/.test(lead);
  if (startsLine && /^(?: [ *]|\t)[ \t]*\S/.test(after)) return true;
  // An image's tag, a commit after its version, a boot before its date, a journal's cursor, and the id of a key that the kernel loads.
  if (
    /(?<![\w./:-])[a-z\d][\w.:-]{0,80}\/[a-z\d./_-]{1,100}(?<!token|key|secret):$|\d[\w.+-]{0,80} ?\($|;b=$|X\.509 cert '[^'\n]*$/.test(
      lead,
    ) ||
    /^ [A-Z][a-z]{2} \d{4}-/.test(after)
  )
    return true;
  const key = keyBefore(lead);
  const words = wordsOf(key ?? lead);
  for (let count = 0; count < NEAR_WORDS && words.length > 0; count++, words.pop()) {
    const word = words.at(-1) ?? '';
    if (endsInId(words) || HEX_OWNER.test(word)) return !startsLine || /[\da-f:]\s*$/.test(lead);
    if (SECRET_WORD.test(word)) return false;
  }
  return end - start === 64 && RUNTIME.test(lead.slice(lead.lastIndexOf('\n') + 1) + after);
}

/** The start of a certificate, a request for one or a public key, in DER or SSH form; or an address. */
const PUBLIC_BYTES =
  // oxlint-disable-next-line no-control-regex
  /^(?:0\x82..0[\x82\x81\r]|0[Y*v]0[\x13\x05\x10]\x06|0\x81.0[\r\x81]|\0\0\0.(?:ssh-|ecdsa-|sk-))|^[\d.]{7,15}$|-----BEGIN (?:CERTIFICATE|PUBLIC|RSA PUBLIC|X509|PGP PUBLIC)/s;

export function isPublicBase64(encoded: string): boolean {
  return PUBLIC_BYTES.test(Buffer.from(encoded.slice(0, 400), 'base64').toString('latin1'));
}
