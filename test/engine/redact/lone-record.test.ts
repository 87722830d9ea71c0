import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskLines } from '../../../engine/redact/lines.ts';
import { isLoneRecord } from '../../../engine/redact/lone-record.ts';
import { maskSecrets } from '../../../engine/redact/secrets.ts';
import { textFile } from '../read/logs/text-file.ts';

const PREFIXES = [
  '2031-05-06T07:08:09.123Z stdout F ',
  '2031-05-06T07:08:09.123Z stdout F E0506 07:08:09.123456 1 a.go:1] ',
  '2031-05-06T07:08:09.123Z stderr P E0506 07:08:09.123456 1 a.go:1] ',
  '2031-05-06 07:08:09,123 INFO ',
  'May  6 07:08:09 wk-1 sh[7]: ',
  'time="2031-05-06T07:08:09Z" level=info ',
  '{"level":"info","msg":',
];
/** Halves of secrets that span lines, and some that do not. */
const TEXTS = [
  'all is well',
  'password=madeup',
  'the password is:',
  'token: |',
  '  madeupword',
  'madeupword',
  'mysql -u root \\',
  '-pmadeup',
  'secret_key = <<EOT',
  'EOT',
  '-----BEGIN PRIVATE KEY-----',
  'madeupmadeupmadeupmadeupmadeupmadeupmadeupmadeupmadeupmadeupmade',
  '-----END PRIVATE KEY-----',
  'root@wk-1:~# cat token',
  '"kind":"Secret"',
  '{"data":{"a":"madeup"}}',
  '"name": "DB_PASSWORD",',
  '"value": "madeup"',
  'USER  PASSWORD',
];

test('a record among lone records is masked as it is with the lines around it', () => {
  const logs = fc.tuple(
    fc.constantFrom(...PREFIXES),
    fc.array(fc.constantFrom(...TEXTS), { minLength: 2, maxLength: 3 }),
  );
  let lone = 0;
  fc.assert(
    fc.property(logs, ([prefix, texts]) => {
      const lines = texts.map((text) => prefix + text);
      lone += Number(lines.every(isLoneRecord));
      const file = textFile(lines);
      const oneByOne = lines.flatMap((_, index) => maskLines(file, index + 1, index + 1));
      expect(oneByOne).toEqual(
        maskSecrets(`${lines.join('\n')}\n`)
          .split('\n')
          .slice(0, -1),
      );
    }),
    { seed: 17, numRuns: 2000 },
  );
  expect(lone).toBeGreaterThan(300);
});
