/** One entry of a journal. `time` is in milliseconds. */
export interface Entry {
  time: number;
  host: string;
  tag: string;
  message: string;
}

const iso = (time: number) => new Date(time).toISOString();
const day = (time: number) => new Date(time).toUTCString();
const micros = (time: number) => `${time}000`;
const cursor = (time: number) => `s=ab;i=1;b=cd;m=2;t=${(time * 1000).toString(16)};x=ef`;
const full = (time: number, fraction = false) =>
  `${day(time).slice(0, 3)} ${iso(time).slice(0, 10)} ${iso(time).slice(11, fraction ? 23 : 19)}${fraction ? '000' : ''}`;
const HOUR = 3_600_000;

const fieldsOf = ({ host, tag, message }: Entry) => ({
  PRIORITY: '6',
  _TRANSPORT: 'stdout',
  _SELINUX_CONTEXT: 'unconfined\n',
  MESSAGE: message,
  SYSLOG_IDENTIFIER: tag,
  _HOSTNAME: host,
});
const jsonOf = (entry: Entry) => ({ ...fieldsOf(entry), __REALTIME_TIMESTAMP: micros(entry.time) });
const coloured = (entry: Entry) => ({ ...jsonOf(entry), MESSAGE: [...Buffer.from(`\x1b[31m${entry.message}\x1b[0m`)] });

function exported(entry: Entry) {
  const fields = Object.entries(fieldsOf(entry)).map(([name, value]) => {
    if (!value.includes('\n') && !value.includes('\x1b')) return Buffer.from(`${name}=${value}\n`);
    const length = Buffer.alloc(8);
    length.writeUInt32LE(Buffer.byteLength(value));
    return Buffer.concat([Buffer.from(`${name}\n`), length, Buffer.from(`${value}\n`)]);
  });
  const start = `__CURSOR=${cursor(entry.time)}\n__REALTIME_TIMESTAMP=${micros(entry.time)}\n`;
  return Buffer.concat([Buffer.from(start), ...fields]);
}

function verbose(entry: Entry) {
  const fields = Object.entries(fieldsOf(entry)).map(
    ([name, value]) => `    ${name}=${value.replace(/\n$/, '').replaceAll('\n', `\n${' '.repeat(name.length + 5)}`)}`,
  );
  return [`${full(entry.time + 4 * HOUR, true)} +04 [${cursor(entry.time)}]`, ...fields].join('\n');
}

const line =
  (prefix: (time: number) => string, name = (tag: string) => tag) =>
  ({ time, host, tag, message }: Entry) =>
    `${prefix(time)} ${host} ${name(tag)}[7]: ${message}`;

/** As systemd 252 prints them, for the forms in which an entry is one line of text. */
export const LINE_FORMS: Record<string, (entry: Entry) => string> = {
  'short-iso-precise': line((time) => `${iso(time).slice(0, -1)}000+0000`),
  'short-full': line((time) => `${full(time - 5 * HOUR)} EST`),
  'with-unit': line(
    (time) => `${full(time + 4 * HOUR)} +04`,
    (tag) => (tag === 'systemd' ? 'init.scope' : `${tag}.service`),
  ),
  'short-unix': line((time) => (time / 1000).toFixed(3) + '000'),
  'RFC 5424': ({ time, host, tag, message }) =>
    `<30>1 ${iso(time)} ${host} ${tag} 7 - [meta sequenceId="1"][note@1 text="a \\"b\\" \\] c"] \ufeff${message}`,
  json: (entry) => JSON.stringify(jsonOf(entry)),
  'json with bytes': (entry) => JSON.stringify(coloured(entry)),
  'old json with bytes': (entry) =>
    JSON.stringify(coloured(entry), null, 1).replace(/\n */g, ' ').replaceAll('": ', '" : '),
};

/** The forms that are rewritten as they are stored. */
export const SPREAD_FORMS: Record<string, (entry: Entry) => string | Buffer> = {
  export: exported,
  'export with binary messages': (entry) => exported({ ...entry, message: `\x1b[31m${entry.message}` }),
  verbose,
  'json-pretty': (entry) => JSON.stringify(jsonOf(entry), null, '\t').replace(/^(\t"\w+"): /gm, '$1 : '),
  'json-pretty with bytes': (entry) => JSON.stringify(coloured(entry), null, 2),
  'json-seq': (entry) => `\x1e${JSON.stringify(jsonOf(entry))}`,
  'json-sse': (entry) => `data: ${JSON.stringify(jsonOf(entry))}\n`,
};

export const SVLOGD_STAMPS: Record<string, (time: number) => string> = {
  '-t': (time) =>
    `@40000000${(Math.floor(time / 1000) + 10).toString(16)}${((time % 1000) * 1e6).toString(16).padStart(8, '0')}`,
  '-tt': (time) => `${iso(time).slice(0, -1).replace('T', '_')}00`,
  '-ttt': (time) => `${iso(time).slice(0, -1)}00`,
};

export const printed = (entries: Entry[], form: (entry: Entry) => string | Buffer) =>
  Buffer.concat(entries.flatMap((entry) => [Buffer.from(form(entry)), Buffer.from('\n')]));
