import { NamePicker } from '../kernels/names.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { FAR_WORDS, STATIC_POD_STARTS } from '../redact/host-positions.ts';
import type { BundleStore } from '../store/store.ts';

/** Of a longer line, this much on each side of a name is read. */
const REACH = 2000;

function textAround(block: TextBlock, offset: number): string {
  const line = block.lineAt(offset);
  const [start, end] = [block.startOf(line), block.startOf(line + 1)];
  if (end - start <= 2 * REACH) return block.line(line);
  const [from, to] = [Math.max(start, offset - REACH), Math.min(end, offset + REACH)];
  // Half a name would be taken for a host of its own.
  const text = block.bytes.toString('latin1', from, to);
  const whole = from > start ? text.replace(/^[\w.-]*/, '… ') : text;
  return to < end ? whole.slice(0, -253) + whole.slice(-253).replace(/(?<![\w.-])[\w.-]*$/, '') : whole.trimEnd();
}

export function* withStaticPods(labels: Iterable<string>): Generator<string> {
  for (const label of labels) for (const start of ['', ...STATIC_POD_STARTS]) yield start + label;
}

/**
 * From the whole of a bundle's text, the lines that could tell one of these labels to be part of a host's name: one
 * for each way in which it is used. Trying every line would take minutes for a gigabyte.
 */
export function* linesNamingHosts(store: BundleStore, labels: Iterable<string>): Generator<string> {
  const picker = new NamePicker(withStaticPods(labels), FAR_WORDS);
  for (const file of store.files()) {
    if (file.lines === 0 || file.sameAs !== null) continue;
    for (const block of store.fileTable.text(file).blocks()) {
      const lines = new Set(Array.from(picker.pick(block.bytes), (offset) => textAround(block, offset)));
      if (lines.size > 0) yield [...lines].join('\n');
    }
  }
}
