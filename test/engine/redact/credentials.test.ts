import { describe, expect, test } from 'vitest';
import { maskLines } from '../../../engine/redact/lines.ts';
import { maskResource } from '../../../engine/redact/resource.ts';
import { maskSecrets } from '../../../engine/redact/secrets.ts';
import { COMMANDS, picker, PLACES, RECODED, SETTINGS, TOKENS, WRAPS } from './credentials.ts';

/** Neither has the looks of a secret. */
const PLAIN = ['madeupword', 'madeup77'];
const TYPICAL = ['MadeUp2031', 'MadeUp1!', 'M@deUpW0rd', 'Made#Up_2031'];

/** Each line masked on its own, as a search shows it. */
function lineByLine(text) {
  const lines = text.split('\n');
  const file = { path: 'f', size: 0, lineCount: lines.length, line: (number) => lines[number - 1].replace(/\r$/, '') };
  return lines.map((_, at) => maskLines(file, at + 1, at + 1)[0]).join('\n');
}

const leaking = (texts, secret) => texts.filter((text) => text.includes(secret));

describe('a credential with no telltale form', () => {
  test.each(Object.entries(COMMANDS))('is masked in %s, wherever the command stands', (_, command) => {
    for (const secret of ['madeupword', 'MadeUp1!']) {
      const texts = Object.values(SETTINGS).map((place) => place(command(secret)));
      expect(
        leaking(
          texts.map((text) => maskSecrets(text)),
          secret,
        ),
      ).toEqual([]);
      expect(
        leaking(
          texts.map((msg) => maskSecrets(JSON.stringify({ msg }))),
          secret,
        ),
      ).toEqual([]);
      const [program, ...args] = command(secret).split(' ');
      const body = {
        a: { command: [program], args },
        b: { command: [program, ...args] },
        c: { command: ['sh', '-c', command(secret)] },
      };
      expect(leaking([JSON.stringify(maskResource({ kind: 'Pod', body }))], secret)).toEqual([]);
    }
  });

  test.each(Object.entries(PLACES))('is masked in %s', (_, place) => {
    for (const secret of [...PLAIN, ...TYPICAL]) {
      const text = place(secret);
      const forms = [text, text.replaceAll('\n', '\r\n'), JSON.stringify({ text }), text.replace(/^/gm, '> ')];
      expect(leaking([...forms.map((form) => maskSecrets(form)), lineByLine(text)], secret)).toEqual([]);
    }
  });

  test.each(Object.entries(RECODED))('is masked as %s', (_, [encode, place]) => {
    expect(maskSecrets(place(encode('madeupword'))).replaceAll('[', '')).toBe(place('masked]').replaceAll('[', ''));
  });
});

test.each(TYPICAL)('%s is masked as an argument of any typed command', (secret) => {
  for (const typed of ['$ ./rotate.sh vc-1', 'root@wk-1:~# set-login admin', '  17  unlock --mode', 'a0="unlock" a1='])
    expect(maskSecrets(`${typed} ${secret}`.replace('= ', '='))).not.toContain(secret);
});

test.each(Object.entries(TOKENS))('a token is masked by its looks alone: %s', (_, make) => {
  const pick = picker(7);
  for (let run = 0; run < 50; run++) {
    const token = make(pick);
    for (const text of [`we tried ${token} twice`, `x: "${token}"`, `${token}\n`]) {
      expect(leaking([maskSecrets(text)], token.slice(-10))).toEqual([]);
      expect(leaking([maskSecrets(text)], token.slice(-20, -10).replace(/.*[/=].*/, token))).toEqual([]);
    }
  }
});

test.each(Object.entries(WRAPS))(
  'a secret is masked whole when it is wrapped by %s',
  (_, wrap) => {
    const secret = 'zzjzzjzzjzzjzzj';
    const filler = 'the request to the server was refused and will be tried again in a moment, '.repeat(4);
    const places = [
      `https://svc:${secret}@harbor.example.test/v2`,
      `--password ${secret}`,
      `{"token":"${secret}"}`,
      `curl -sku admin:${secret}`,
    ];
    for (const width of [40, 72, 133]) {
      for (const [index, place] of places.entries()) {
        for (let lead = index; lead < width + 10; lead += 7) {
          const text = wrap(`Hello,\n\n${filler.slice(0, lead + width)} ${place} ${filler}\nThanks`, width);
          const masked = lineByLine(text);
          expect(masked).not.toMatch(/[zj]/);
          expect(masked).toContain('Thanks');
        }
      }
    }
  },
  60_000,
);
