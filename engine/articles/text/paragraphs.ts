import type { Block } from '../../model/index.ts';
import { BULLET, isCommand, isSentence } from './lines.ts';
import { labelled, roleOf } from './roles.ts';

const YAML_START = /^\s*(?:apiVersion: \S+|- [a-z]\w*: \S+)\s*$/;
const YAML_LINE = /^\s*(?:(?:- )?[a-z][\w./-]*:(?: |$)|#|---|- \S+$)/;
const HERE_DOCUMENT = /<<-? ?['"]?(\w+)/;

const indentOf = (line: string): number => line.length - line.trimStart().length;

function dedented(lines: string[], indent = indentOf(lines[0] ?? '')): string {
  return lines
    .map((line) => line.slice(Math.min(indent, indentOf(line))))
    .join('\n')
    .trimEnd();
}

/** The line after the command or YAML that starts at `from`. A command is never cut from the lines that go on with it. */
function endOfCode(lines: string[], from: number): number {
  const first = lines[from] ?? '';
  const marker = HERE_DOCUMENT.exec(first)?.[1];
  const closing = marker ? lines.findIndex((line, at) => at > from && line.trim() === marker) : -1;
  if (closing > 0) return closing + 1;
  let end = from + 1;
  for (let at = end; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const isOpen = /[\\|]\s*$|&&\s*$/.test(lines[end - 1] ?? '');
    if (line.trim() === '') {
      if (isOpen || YAML_START.test(first)) continue;
      break;
    }
    const goesOn = YAML_START.test(first)
      ? !isCommand(line) && (YAML_LINE.test(line) || (indentOf(line) > indentOf(first) + 1 && !isSentence(line)))
      : isOpen || !(isSentence(line) || /^\s*(?:•|\d+[.)] )/.test(line) || roleOf(line) || labelled(line));
    if (!goesOn) break;
    end = at + 1;
  }
  return end;
}

/** Finds the headings, commands and paragraphs in text that has no markup for them. */
export function blocksOfText(text: string): Block[] {
  const lines = text.split('\n');
  const blocks: Block[] = [];
  let paragraph: string[] = [];
  const add = (block?: Block): void => {
    if (paragraph.length > 0) blocks.push({ type: 'text', text: dedented(paragraph) });
    if (block) blocks.push(block);
    paragraph = [];
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const bare = line.replace(/^[\s#=*_[]+|[\s#=*_\]]+$/g, '');
    const label = labelled(line);
    if (line.trim() === '' || /^\s*(?:[=_*-]{4,}|•)\s*$/.test(line)) add();
    else if (roleOf(bare) && !/^[a-z]/.test(bare)) add({ type: 'heading', text: bare.replace(/ ?[:.]$/, '') });
    else if (paragraph.length === 0 && /^(?:={3,}|-{3,})\s*$/.test(lines[at + 1] ?? ''))
      add({ type: 'heading', text: line.trim(), level: lines[++at]?.startsWith('=') ? 1 : 2 });
    else if (label) {
      add({ type: 'heading', text: label[0] });
      lines[at--] = label[1];
    } else if (isCommand(line) || YAML_START.test(line)) {
      const end = endOfCode(lines, at);
      add({ type: 'code', text: dedented(lines.slice(at, end)) });
      at = end - 1;
    } else {
      if (BULLET.test(line) && !/^\s*[>-]/.test(line)) add();
      paragraph.push(line);
    }
  }
  add();
  return blocks;
}
