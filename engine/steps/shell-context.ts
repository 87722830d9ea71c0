/** Where in a shell command the next character falls. */
export type Context = 'bare' | 'single' | 'double' | 'heredoc';

const HEREDOC = /^<<-?\s*(?:'(\w+)'|"(\w+)"|(\w+))/;

/** How far it is to the last character of `ending`, which must come before the next value does. */
function skipFixed(rest: string, ending: string, otherwise: string): number {
  const at = rest.indexOf(ending);
  if (at === -1) throw new Error(otherwise);
  return at + ending.length - 1;
}

/** Follows POSIX quoting through a template's fixed text, so that each value can be quoted for where it lands. */
export class ShellContext {
  /** `$( )` starts afresh inside double quotes, so contexts nest. */
  readonly #stack: Context[] = ['bare'];
  readonly #delimiters: string[] = [];
  #heredocLine = '';
  #atWordStart = true;

  get current(): Context {
    return this.#stack.at(-1) ?? 'bare';
  }

  /** Whether every quote, substitution and here-document that was opened has been closed. */
  get closed(): boolean {
    const endsHeredoc = this.current === 'heredoc' && this.#heredocLine.trim() === this.#delimiters[0];
    return endsHeredoc ? this.#delimiters.length === 1 : this.#stack.length === 1 && this.#delimiters.length === 0;
  }

  /** Notes that a value was written, which never changes the context. */
  passValue(): void {
    if (this.current === 'heredoc') this.#heredocLine += '"';
    this.#atWordStart = false;
  }

  pass(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const character = text[at] ?? '';
      if (this.current === 'heredoc') this.#passHeredoc(character);
      else if (this.current === 'single') {
        if (character === "'") this.#stack.pop();
      } else at += this.#passExpanding(character, text.slice(at));
      this.#atWordStart = /[\s;&|(]/.test(character);
    }
  }

  #passHeredoc(character: string): void {
    if (character !== '\n') return void (this.#heredocLine += character);
    if (this.#heredocLine.trim() === this.#delimiters[0]) this.#delimiters.shift();
    if (this.#delimiters.length === 0) this.#stack.pop();
    this.#heredocLine = '';
  }

  /** Returns how many further characters it took. */
  #passExpanding(character: string, rest: string): number {
    if (character === '\\') {
      if (rest.length === 1) throw new Error('a backslash may not come right before a value');
      return 1;
    }
    if (character === '`') throw new Error('a command uses backticks; use $( ) instead');
    if (rest === '$') throw new Error('a $ may not come right before a value');
    if (rest.startsWith('$(('))
      return skipFixed(rest, '))', 'a value may not be used in arithmetic, which would evaluate it');
    if (rest.startsWith('${')) return skipFixed(rest, '}', 'a value may not be used in a parameter expansion');
    if (rest.startsWith('$(')) {
      this.#stack.push('bare');
      return 1;
    }
    if (this.current === 'double') {
      if (character === '"') this.#stack.pop();
      return 0;
    }
    if (rest.startsWith("$'")) throw new Error("$'…' is not POSIX shell");
    if (character === '#' && this.#atWordStart)
      return skipFixed(rest, '\n', 'a comment may not end a command or contain a value') - 1;
    if (character === "'") this.#stack.push('single');
    else if (character === '"') this.#stack.push('double');
    else if (character === '(') this.#stack.push('bare');
    else if (character === ')' && this.#stack.length > 1) this.#stack.pop();
    else if (character === '\n' && this.#delimiters.length > 0) this.#stack.push('heredoc');
    else if (character === '<') return this.#passRedirection(rest);
    return 0;
  }

  #passRedirection(rest: string): number {
    const heredoc = HEREDOC.exec(rest);
    if (!heredoc) return 0;
    if (heredoc[3] !== undefined)
      throw new Error(`the here-document's delimiter must be quoted, as in <<'${heredoc[3]}'`);
    this.#delimiters.push(heredoc[1] ?? heredoc[2] ?? '');
    return heredoc[0].length - 1;
  }
}
