import type { Values } from '../model/index.ts';
import { isMasked } from '../redact/secrets.ts';
import { type Context, ShellContext } from './shell-context.ts';
import { knownValue, partsOf, placeholderName, type Slot } from './template.ts';

const PLAIN_WORD = /^[\w@%+:,./][\w@%+=:,./-]*$/;
// A pasted control character acts on the terminal before any quoting does; bidi marks hide what a command says.
// U+FFFD stands for a byte that was not UTF-8, so the true value is not known.
const UNSAFE_TO_PASTE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\ufffd]/u;

const quoteWord = (text: string): string => (PLAIN_WORD.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

/** Whether a value may go into a command. One that starts with a dash could be taken for an option. */
export function isUsable(value: string): boolean {
  return value !== '' && !value.startsWith('-') && !UNSAFE_TO_PASTE.test(value);
}

function encode(value: string, { filters }: Slot): string {
  return filters.reduce((text, filter) => {
    if (filter === 'json') return JSON.stringify(text);
    return filter === 'shell' ? quoteWord(text) : text.toLowerCase();
  }, value);
}

function quoteFor(context: Context, text: string, slot: Slot): string {
  switch (context) {
    case 'bare':
      return quoteWord(text);
    case 'single':
      return text.replaceAll("'", `'\\''`);
    case 'double':
      // An interactive shell expands history inside double quotes, where a backslash would stay in the text.
      return text.replace(/[\\$`"]/g, '\\$&').replaceAll('!', `"'!'"`);
    case 'heredoc':
      if (!slot.filters.includes('json')) throw new Error(`{{${slot.name}}} in a here-document needs the filter |json`);
      return text;
  }
}

interface Command {
  command: string;
  placeholders: string[];
}

/**
 * Fills a command template, quoting each value for where it lands. A value that is unknown, unusable, masked or withheld
 * becomes a `<name>` placeholder, unless `fill` has one by that name. Throws if the template cannot be made safe.
 */
export function renderCommand(
  template: string,
  values: Values,
  { fill = {}, withhold }: { fill?: Values; withhold?: (value: string) => boolean } = {},
): Command {
  const context = new ShellContext();
  const placeholders = new Set<string>();
  let command = '';
  for (const part of partsOf(template.trim(), values)) {
    if (typeof part === 'string') {
      context.pass(part);
      command += part;
      continue;
    }
    const name = placeholderName(part.name);
    const known = knownValue(values, part.name);
    const candidates = [known !== undefined && !withhold?.(known) ? known : undefined, knownValue(fill, name)];
    const value = candidates.find((it) => it !== undefined && isUsable(it) && !isMasked(it));
    if (value === undefined) placeholders.add(name);
    command += quoteFor(context.current, encode(value ?? `<${name}>`, part), part);
    context.passValue();
  }
  if (!context.closed) throw new Error('a quote, $( ) or here-document in a command is never closed');
  return { command, placeholders: [...placeholders] };
}
