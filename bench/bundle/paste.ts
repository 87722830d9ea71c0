import { Random } from '../random.ts';
import { entryAt, FORMATS, START, untrustedRegistry } from './log-lines.ts';

const PASTE_BYTES = 50_000;

export function paste(): string {
  const random = new Random(3);
  const [format = String] = FORMATS;
  let text = `${format(untrustedRegistry(entryAt(random, START), 'harbor.example.net'))}\n`;
  while (text.length < PASTE_BYTES) text += `${format(entryAt(random, START + text.length))}\n`;
  return text;
}
