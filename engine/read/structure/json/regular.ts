import { isUtf8 } from 'node:buffer';
import { type Json, jsonOf } from '../../../model/index.ts';
import type { TextBlock } from '../../text/text-block.ts';
import { MAX_DEPTH } from '../segment.ts';
import type { Position } from './scan.ts';

const CLOSING_BRACE = 0x7d;

/** The text of an object that has its lines to itself, and whose braces are in one column. */
export function regularItemText(block: TextBlock, line: number, endLine: number): string | undefined {
  const end = block.bytes.lastIndexOf(CLOSING_BRACE, block.startOf(endLine + 1) - 1) + 1;
  if (block.isAscii) return block.bytes.toString('latin1', block.startOf(line), end);
  const bytes = block.bytes.subarray(block.startOf(line), end);
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

function isDeeper(value: Json | undefined, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth === 0) return true;
  if (Array.isArray(value)) return value.some((item) => isDeeper(item, depth - 1));
  for (const key in value) if (isDeeper(value[key], depth - 1)) return true;
  return false;
}

/**
 * Most items of a long list, without a string being made of any of their lines. Indentation only suggests where an item
 * ends: that its text parses is the proof. Undefined for anything else, which the scanner then takes.
 */
export function regularItem(
  block: TextBlock,
  { line, column }: Position,
  limit: { line: number; bytes: number },
): { value: Json; text: string; next: Position } | undefined {
  const { bytes } = block;
  const lastLine = Math.min(block.lastLine, limit.line);
  let endLine = line + 1;
  while (endLine <= lastLine && bytes[block.startOf(endLine) + column] === 0x20) endLine++;
  if (endLine > lastLine || bytes[block.startOf(endLine) + column] !== CLOSING_BRACE) return undefined;
  const text = regularItemText(block, line, endLine);
  if (text === undefined || text.length > limit.bytes) return undefined;
  const value = jsonOf(text);
  if (value === undefined || isDeeper(value, MAX_DEPTH)) return undefined;
  return { value, text, next: { line: endLine, column: column + 1 } };
}
