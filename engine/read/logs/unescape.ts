// oxlint-disable-next-line no-control-regex
const COLOUR = /\u001b\[[0-9;]{0,32}m/g;

/** In `C:\temp` and `vsphere.local\tkg-admin` the backslash is meant. */
const KEEPS_BACKSLASH = /(?:\b[A-Z]:(?:\\+[\w.$-]+)*|\.local|\.LOCAL)$/;
const LOOK_BACK = 80;

/** Until a string that was added to is copied, each addition takes dozens of bytes. */
const FLATTENED = 64 * 1024;

const BACKSLASH = 92;
const CONTROLS: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const CODE_UNIT = /^[0-9a-fA-F]{4}$/;

/** Undoes quoting of any depth, since each program that passes an error on quotes it again. */
export function unescapeText(text: string): string {
  let plain = '';
  const done: string[] = [];
  let copied = 0;
  let hasColour = false;
  for (let start = text.indexOf('\\'); start >= 0; start = text.indexOf('\\', copied)) {
    if (plain.length > FLATTENED) [done[done.length], plain] = [structuredClone(plain), ''];
    plain += text.slice(copied, start);
    copied = start + 1;
    while (text.charCodeAt(copied) === BACKSLASH) copied++;
    const next = text.charAt(copied);
    if (next === '"' || next === '/') continue;
    const control = CONTROLS[next];
    if (control !== undefined && !KEEPS_BACKSLASH.test(text.slice(Math.max(0, start - LOOK_BACK), start))) {
      plain += control;
      copied++;
    } else if (next === 'u' && CODE_UNIT.test(text.slice(copied + 1, copied + 5))) {
      const code = Number.parseInt(text.slice(copied + 1, copied + 5), 16);
      hasColour ||= code === 0x1b;
      plain += String.fromCharCode(code);
      copied += 5;
    } else plain += '\\';
  }
  plain += text.slice(copied);
  if (done.length > 0) plain = [...done, plain].join('');
  return hasColour ? plain.replace(COLOUR, '') : plain;
}

/** rsyslog writes a control character as `#` and its octal code. */
export function unescapeSyslog(text: string): string {
  if (!text.includes('#01')) return text;
  return text.replace(/#01[125]/g, (code) => String.fromCharCode(Number.parseInt(code.slice(1), 8)));
}

/** Undoes exactly one level, for the line that a JSON envelope carries. */
export function unquoteJson(content: string): string {
  if (!content.includes('\\')) return content;
  try {
    const text = String(JSON.parse(`"${content}"`));
    return text.includes('\u001b') ? text.replace(COLOUR, '') : text;
  } catch {
    return unescapeText(content);
  }
}
