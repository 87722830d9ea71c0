// Takes an error apart into its layers, the outermost first, whatever the program that wrapped them.

const STACK_FRAME =
  /^\s*(?:at \S|File "|\.\.\. \d+ |from \S+:\d+:in |\S+\.rb:\d+:in [`'][^`']*'$|goroutine \d|created by |\S+\.go:\d+|\[signal |--- End of |[\^~]+$|[\w.@/*()[\]-]+\((?:0x|\{|\.\.\.\)|\)$)|[\w.-]+\/[\w.@/*()[\]-]+\.[\w.*()[\]]+$)/;
/** Node.js prints an error's properties under its trace. */
const PROPERTY = /^\s+(?:errno|code|syscall|address|port|path|hostname): /;
/** What tools print after their error. */
const FOOTER =
  /^\s*(?:Exit code \d+$|exit status \d+$|Usage:|Task \d+ (?:Started|Finished|Duration|error)|To see the stack trace|Node\.js v|[\])}]+,?$|Require stack:)/;
const PYTHON_TRACE = /^\s*Traceback \(most recent call last\):/;
const WRAPS = /^\s*(?:Caused by: |---> |- )/;
/** `file.rb:12:in 'call': message (Class)` */
const RUBY_ERROR = /^(?:\S+:\d+:in [`'][^`']*': )(.*) \(([A-Z]\w*(?:::\w+)*)\)$/;

/** What is left of a header in a format that no reader knows: a time, a level, a source line, a mark. */
const HEADER =
  /^(?:(?:Task \d+ \||\[[a-z][a-z\d-]*-[a-z\d]+\]|Trace\[\d+\]|\[\d[\d :,.-]+ [A-Z]+\/[\w-]+\]|\[?\d[\d/:.,TZ+-]{4,}\]?|\[?(?:FATAL?|ERROR?|WARN(?:ING)?|INFO|CRITICAL|SEVERE)\]?(?:\[\d+\])?|\[?[\w./-]+\.(?:go|py|rb|java|js|cc?):\d+\]?(?!:in )|[✖✘✗❌│|-]|\[[\w#: .-]{1,40}\](?= [[A-Z]\S*[\]:])):?\s+)+/;
/** The cells before an event's message, in a row that was pasted without its table. */
const EVENT_CELLS = /^(?:\S+ +){0,2}Warning +[A-Z]\w+  +(?:\d\w*(?: \(x[^)]*\))? +)?[a-z][\w./-]*(?:, \S+)?  +/;
const ERROR_FIELD =
  /(?:^|[\s{,])"?(?:err|error|errorMessage|error\.message|data\/error|exception|cause)"?(?:=|: ?(?="))/;
/** Inner quotes are no longer escaped, so a value ends only at a quote before the next field. */
const FIELD_END = /"(?= +"?[\w./-]+"?=|, ?"[\w./-]+": ?|\s*\}?\s*$)/;
/** A tab at the start of a line only indents it. */
const TAB_FIELDS = /(?<=\S)\t(?=[\w"{.-]+[=:"])/;
const FIELDS_START = /(?<=\S)\t(?=[\w"{.-]+[=:"])| \{"[\w./-]+": ?|(?<=") +"?[\w./-]+"?=/;

/** The fields in which servers explain themselves, the most telling first. */
const BODY_FIELDS = [
  'error_description|error_message|errorMessage|ErrorMessage|default_message|faultstring|stderr',
  'message|Message',
  'LocalizedMessage|localizedMessage|description|detail|msg',
  'reason|errors?|base',
].map(
  (names) =>
    new RegExp(
      String.raw`[\s{,"'](?:${names})["']? ?(?::|=>|=) ?(?:\(string\) \(len=\d+\) |\[)?(["'])([^\n{][^\n]{3,}?)\n?\1(?=\s*(?:[,}\])\n]|$))`,
      'g',
    ),
);
const BODY_START = /\(\*types\.|&?types\.\w+\{|\((?:vim|vmodl)\.fault\.|(?:\b(?:b'|[A-Z]\w*))?\[?\{(?=\s*["'\w:])/;
const NO_WORD = /^(?:unknown|internal)(?: server)?(?: error)?$/i;
/** The same with no quotes, as Go prints a map. */
const BARE_BODY = /\[(?:\w+=[^,]*, )*message=(.+?)(?:, \w+=[^,\]]*)*\].*/;
const FAULT_TYPE =
  /(?:\btypes\.|\b(?:vim|vmodl)\.fault\.)(?!Localiz|MethodFault|DynamicData|Managed\w+Reference|Key|Any|Cns\w+Result)([A-Z]\w+)/g;
const HTML_PAGE = /<(?:!doctype html|html)[\s>][^]*/i;
const CPI_ERROR = /CPI error '([^']+)' with message '([^]*)' in '(\w+)' CPI method.*/;
/** How BOSH passes on a command that failed. */
const COMMAND_OUTPUT = /, stdout: '[^]*?', stderr: '\s*([^]+?)\s*(?:': exit status \d+.*|'?$)/;
/** A Go value that was printed whole. */
const GO_VALUE = / ?\(?&\{[A-Z]\w*:.*/;

const isIndented = (line: string): boolean => /^\s/.test(line);
const indentOf = (line: string): number => line.search(/\S/);

/** Python prints the first error first, and then each that it led to. */
function pythonLayers(lines: string[]): string[] {
  const start = lines.findIndex((it) => PYTHON_TRACE.test(it));
  const raised: string[] = [];
  let depth: number | undefined;
  for (const line of lines.slice(start)) {
    if (PYTHON_TRACE.test(line)) depth = indentOf(line);
    else if (depth !== undefined && indentOf(line) <= depth) [depth] = [undefined, raised.unshift(line)];
  }
  return [...lines.slice(0, start), ...raised];
}

function lineLayers(text: string): string[] {
  const all = text.split('\n').filter((it) => it.trim() !== '');
  const [first = '', ...rest] = all.some((it) => PYTHON_TRACE.test(it)) ? pythonLayers(all) : all;
  const layers = [first];
  let isSuppressed = false;
  let hasItem = false;
  for (const line of rest) {
    if (FOOTER.test(line) || line.startsWith('goroutine ')) break;
    // Java indents what else went wrong while it handled the error.
    isSuppressed = /^\s+Suppressed: /.test(line) || (isSuppressed && isIndented(line));
    if (isSuppressed || STACK_FRAME.test(line) || PROPERTY.test(line)) continue;
    // A list's further items stand beside the first, and not inside it.
    const isItem = /^\s*[-*] /.test(line);
    if (isItem && hasItem && !layers.at(-1)?.endsWith(':')) break;
    hasItem ||= isItem;
    // YAML and terminals fold a long sentence.
    const isFolded = /^ +[a-z]/.test(line) && /[a-z,;]$/.test(layers.at(-1) ?? '');
    layers.push(isFolded ? `${layers.pop()} ${line.trim()}` : line);
  }
  return layers.map((it) =>
    it
      .replace(WRAPS, '')
      .replace(/^\s*\* /, '')
      .replace(RUBY_ERROR, '$2: $1'),
  );
}

/** Some loggers put their name before every line of a trace. */
function withoutPrefix(text: string): string {
  const [name = ''] = /^\S*/.exec(text) ?? [];
  const lines = text.split('\n');
  const isOnAll = lines.length > 2 && lines.slice(1).every((it) => it === name || it.startsWith(`${name} `));
  return isOnAll ? lines.map((it) => it.slice(name.length + 1)).join('\n') : text;
}

/** A structured record's message and error, without its other fields. */
function fieldLayers(text: string): string[] {
  const found = ERROR_FIELD.exec(text);
  // In a server's answer that a message quotes, `error` is only one of the fields.
  const field = found && !/(?:^|[:=] ?"?)\[?\{[^}]*$/.test(text.slice(0, found.index + 1)) ? found : null;
  const isQuoted = text.startsWith('"');
  const messageIn = (part: string): string => {
    const own = part.replace(/^"msg"=/, '');
    const end = own.search(isQuoted || field ? FIELDS_START : TAB_FIELDS);
    return (end < 0 ? own : own.slice(0, end)).trim().replace(/^"([^]*)"$/, '$1');
  };
  const before = text.slice(0, field?.index);
  if (!field) return [messageIn(text)];
  const rest = text.slice(field.index + field[0].length);
  const value = rest.startsWith('"') ? (rest.slice(1).split(FIELD_END)[0] ?? '') : (rest.split(/ [\w.-]+=/)[0] ?? '');
  const message = messageIn(before) || (/"msg"="(.*?)"(?= "|$)/.exec(text)?.[1] ?? '');
  return /^(?:null|<nil>|)$/.test(value) ? [message] : [message, value];
}

/** Puts what a server said in place of the JSON, page or fault that holds it. */
function withoutBody(text: string): string {
  const page = HTML_PAGE.exec(text);
  if (page) {
    const title = /<(?:title|h1)>\s*([^<]{1,100}?)\s*</i.exec(page[0])?.[1];
    return `${text.slice(0, page.index)}\nHTML page${title ? ` "${title}"` : ''}`;
  }
  const start = text.search(BODY_START);
  const body = start < 0 ? '' : text.slice(start);
  // Related errors and inner faults follow those that they explain.
  const said = BODY_FIELDS.map((field) => [...body.matchAll(field)].at(-1)?.[2]).find((it) => it && !NO_WORD.test(it));
  const fault = [...body.matchAll(FAULT_TYPE)].at(-1)?.[1];
  if (!said && !fault)
    return text
      .replace(BARE_BODY, '\n$1')
      .replace(COMMAND_OUTPUT, '\n$1')
      .replace(CPI_ERROR, 'the CPI method $3 failed\n$2')
      .replace(GO_VALUE, '');
  return `${text.slice(0, start).replace(/[\s"'(]+$/, '')}\n${[fault, said].filter(Boolean).join(': ')}`;
}

export function layersOf(text: string): string[] {
  const bare = withoutPrefix(text.trim()).replace(EVENT_CELLS, '').replace(HEADER, '');
  return fieldLayers(bare.replace(/^(?:event|message|log)=(?=")/, ''))
    .flatMap((it) => (it.includes('Traceback (most recent') ? lineLayers(it).map(withoutBody) : [withoutBody(it)]))
    .flatMap(lineLayers)
    .map((it) => it.trim().replace(HEADER, '').replace(/:$/, ''))
    .filter(Boolean);
}
