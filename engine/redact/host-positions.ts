import { isCommonWord } from './common-words.ts';
import { FILE_ENDING, isPublicName } from './hosts.ts';
import type { Span } from './spans.ts';

/** How far a position shows that the name in it is a host's. In a `weak` one, only a known host is taken for one. */
type Certainty = 'sure' | 'likely' | 'doubtful' | 'weak';

/** A machine has its name to itself. A server's may be that of a product or a Service too. */
type Role = 'machine' | 'server';

export interface Mention extends Span {
  /** In lower case. */
  name: string;
  role: Role;
  /** The position and the name together show that it is a host. */
  tells: boolean;
}

const NAME = String.raw`([a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?)(?![a-z\d]|[.-][a-z\d]|://)`;
const QUOTE = String.raw`\\{0,3}["']`;
const HOST_KEY = String.raw`(?:host_?name(?:-override)?|fqdn|(?:node|machine|vm|computer)[_-]?name|node)`;
const SERVER_KEY = String.raw`(?:server[_-]?name|host)`;
const STAMP = String.raw`(?:[a-z]{3} [ \d]\d [\d:.]{8,15}|\d{4}-[\d-]{5}[T ][\d:.+Z-]{8,22}(?: [a-z]{3,5}| [+-]\d{2,4})?|^\[ *\d+\.\d+[\d <>.*]{0,20}\]|\d{10}\.\d{6})`;
/** What else is named after a part of the control plane. */
const NO_NODE = String.raw`(?!(?:operator|guard|quorum|pod|certs?|client|peer|serv(?:er|ing|ice)|[cs]a|all|audit|config|metrics?|endpoints|scripts|events|backup|defrag|ds)\b(?!-\d+-))`;
const OPTIONS = String.raw`(?: +-(?:[bcEFiJlLopRDW] +\S+|[\w=-]+)){0,8} +`;

/** A static pod's name is one of these and its node's. */
export const STATIC_POD_STARTS = [
  'etcd-',
  'kube-apiserver-',
  'kube-scheduler-',
  'kube-controller-manager-',
  'kube-vip-',
];
const STATIC_POD = `(?:${STATIC_POD_STARTS.join('|')})`;
/** The words of POSITIONS that may stand more than two words before the name. */
export const FAR_WORDS = 'ssh scp sftp rsync ssh-copy-id assigned valid kubectl oc ping nslookup telnet nc'.split(' ');

/** After a key, the name is quoted, follows `=`, or is all that the line has left. */
const valueOf = (key: string): string[] => [
  String.raw`(?<![a-z\d])${key}(?:${QUOTE})?(?:(?:: ?|=)${QUOTE}|=)NAME`,
  String.raw`(?:^[\s"-]{0,40}|[/.{]|static |, )${key}: {1,40}NAME(?=/[\da-f]{1,4}[.:]|/?\s*$|[,}])`,
];

const POSITIONS: [Certainty, Role, string[]][] = [
  [
    'sure',
    'machine',
    [
      ...valueOf(HOST_KEY),
      String.raw`\b(?:nodes?|machine) ${QUOTE}NAME${QUOTE}(?!=)`,
      String.raw`(?:system:node:|/v1/nodes/|kube-node-lease/leases/|--(?:node-name|hostname-override) )NAME`,
      String.raw`\bassigned \S{1,320} to NAME(?=["']|\s*$)`,
      String.raw`(?:(?:machine|vspherevm)(?:${QUOTE})?=${QUOTE}|(?:machine|vspherevm)-controller/)[a-z\d-]{1,63}/NAME`,
      // Prompts, and the logins of nodes. Looking back from a rare sign is far quicker than trying each word.
      String.raw`@(?<=(?<![\w.-])[a-z_][\w.-]{0,31}@)NAME(?=:[~/]| [^\s\]]{1,200}\][$#]| \[ | ?[$#%] | ~)`,
      String.raw`@(?<=(?<![\w.-])(?:root|admin|ubuntu|core|vcap|capv|ec2-user|vmware-system-user)@)NAME`,
      String.raw`\b(?:ssh|scp|sftp|rsync|ssh-copy-id) [^\n@]{0,200}?\w@NAME`,
      String.raw`\bLinux NAME \d+\.\d+\.\S{1,80} #\d`,
      String.raw`^NAME +(?:Not)?Ready(?:,SchedulingDisabled)? +\S+ +\d+[smhdy]`,
      String.raw`=http(?<=[=,"]NAME=http)(?=s?://[^\s,]{1,260}:2380)`,
    ],
  ],
  [
    'sure',
    'server',
    [
      ...valueOf(SERVER_KEY),
      String.raw`\b(?:https?|tcp|ldaps?|wss?|grpcs?|socks5h?|ssh|s?ftp|nats|nfs|smb|postgres(?:ql)?|mysql|mongodb|rediss?|amqps?)://(?:[^\s/@]{1,200}@)?NAME`,
      String.raw`\b(?:lookup|dial (?:tcp|udp)[46]?) NAME(?= on \S+:\d|:\d|: no such host|: i/o timeout|: Temporary)`,
      String.raw`\b(?:resolve host(?:name)?:?|UnknownHostException:) NAME(?=[:;]|\s*$)`,
      String.raw`\bconnect to (?:host )?NAME port \d`,
      String.raw`:(?=\d{2,5}\b)(?<=(?=[a-z\d-]{1,63}\.[a-z])(?<![\w./-])NAME:)`,
    ],
  ],
  [
    'likely',
    'machine',
    [
      // The host column of syslog and the journal.
      String.raw`(?:^|\s|>)${STAMP} NAME [\w./@()\\-]{1,200}(?:\[\d+\])?: `,
      String.raw`(?:^|\s)(?:<\d+>)?1 \d{4}-\S{15,30} NAME `,
      String.raw`^NAME: (?:kern|user): +[a-z]+: \[`,
      String.raw`(?:^|[$#;] )ssh${OPTIONS}NAME(?![@\w])`,
      String.raw`\b(?:kubectl|oc) (?:(?:un)?cordon|drain|(?:describe|get|delete|label|taint|edit) no(?:des?)?)(?: +|/)NAME`,
      String.raw`\bnode NAME(?= (?:status is now|not found|is not ready|event:))`,
      String.raw`\bkubelet, NAME  `,
      String.raw`kube-system[/_ ] {0,40}${STATIC_POD}${NO_NODE}NAME`,
      String.raw`(?:^|\bpod[ /="]{1,2})${STATIC_POD}${NO_NODE}NAME`,
      String.raw`\bconnection to NAME closed`,
    ],
  ],
  [
    'likely',
    'server',
    [
      String.raw`\bis valid for [^\n"]{1,2000}?, not NAME`,
      String.raw`(?:^|[$#;] )(?:ping|nslookup|telnet|nc)${OPTIONS}NAME`,
    ],
  ],
  [
    'doubtful',
    'machine',
    [
      String.raw`(?<![\w-])(?:nodes?|host|machine|vm):? +NAME(?![/=(])`,
      String.raw`(?<![\w.-])(?:nodes?|kube-node-lease)/NAME`,
      String.raw`(?<![a-z\d-])${STATIC_POD}${NO_NODE}(?=[a-z.-]{1,200}\d)NAME`,
      String.raw`^\d{1,3}(?:\.\d{1,3}){3}[ \t]+NAME(?=[ \t]+[a-z][a-z\d.-]*$|$)`,
    ],
  ],
  [
    'weak',
    'machine',
    [
      String.raw`\b(?:on|from|to) NAME(?=\s*$|[,;:)]|\.(?:\s|$))`,
      String.raw`(?:^|/)NAME(?=/[^\s]{0,300}$|_logs/)`,
      String.raw`(?:@|sosreport-|\d\.\d{1,3} {2,40})NAME`,
      String.raw`(?<![\w./-])NAME(?=:\d{2,5}\b|/\d{1,3}\.\d)`,
      String.raw`${STATIC_POD}NAME`,
      String.raw`^NAME$`,
    ],
  ],
];
const PATTERNS = POSITIONS.flatMap(([certainty, role, sources]) =>
  sources.map((source) => ({ certainty, role, pattern: new RegExp(source.replace('NAME', NAME), 'dgim') })),
);

/** What stands in a host's place when there is none, or when the line only looks like syslog. */
const NO_HOST =
  /^(?:localhost(?:\.localdomain)?|none|null|nil|true|false|unknown|undefined|trace|debug|info|notice|warn(?:ing)?|err(?:or)?|crit(?:ical)?|fatal|panic|stdout|stderr|kubernetes|default|[\d.:-]+|v?\d+\.\d.*|.)$/;
/** An event is named after its object. */
const EVENT_ENDING = /\.[\da-f]{15,16}$/;
/** Words with a digit that are versions, sizes, devices and protocols. */
const TECHNICAL = /^(?:\d|v\d|(?:k[038]s|x509|ipv[46]|ec2|s3|sha\d+|(?:eth|ens|cpu|numa|cgroup ?v)\d+|[a-z]+64|x86)\b)/;

export function canBeHost(name: string): boolean {
  return /^[a-z\d][\w.-]*$/.test(name) && !NO_HOST.test(name);
}

function tells(certainty: Certainty, written: string): boolean {
  const name = written.toLowerCase();
  if (certainty === 'sure' || certainty === 'weak') return certainty === 'sure';
  if (/^[a-z]+$/.test(name)) return certainty === 'likely' && written === name && !isCommonWord(name);
  if (certainty === 'likely') return true;
  if (TECHNICAL.test(name) || isPublicName(name)) return false;
  return /\d/.test(name) || (written === name && !name.includes('.') && !name.split('-').every(isCommonWord));
}

/** `matchAll` copies its pattern, which costs more than a search of a short text. */
function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The names that stand where a host can, whatever they end in. Without `all`, only those that this shows to be one. */
export function mentionsIn(text: string, { all = false } = {}): Mention[] {
  return PATTERNS.filter(({ certainty }) => all || certainty !== 'weak').flatMap(({ certainty, role, pattern }) =>
    matchesOf(text, pattern).flatMap(({ 1: found = '', indices }) => {
      const name = found.toLowerCase().replace(FILE_ENDING, '').replace(EVENT_ENDING, '');
      // `main.go:12` is a place in a program, where `nodes/wk-5.yaml` is a file named after a host.
      if (!canBeHost(name) || (role === 'server' && name.length < found.length)) return [];
      const start = indices?.[1]?.[0] ?? 0;
      const mention = {
        name,
        role,
        start,
        end: start + name.length,
        tells: tells(certainty, found.slice(0, name.length)),
      };
      return all || mention.tells ? mention : [];
    }),
  );
}
