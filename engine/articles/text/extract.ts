import type { Article, Block, Document } from '../../model/index.ts';
import { maskSecrets } from '../../redact/secrets.ts';
import { productsOf } from './products.ts';
import { quotesOf } from './quotes.ts';
import { roleOf } from './roles.ts';
import { topicsOf } from './topics.ts';

const MAX_TITLE = 300;
/** An id is looked for among so many lines. */
const HEAD_LINES = 40;
const ID_LINE =
  /^(?:(?:article|kb|doc|document|solution|runbook) ?(?:id|number|no\.?|#)|(?:ticket|case|incident|sr)(?: ?(?:id|number|no\.?|#))?|id)\s*[:#|]?\s*#?([A-Z]{0,8}[-_]?\d[\w.-]{0,30})(?:$|[\s:|])/i;
const ID_IN_NAME = /\b(?:KB|INC|SR)[-_ ]?\d{3,}(?!\d)/i;
const GREETING = /^(?:hello|hi|dear|good \w+)\b.{0,30}$|^(?:from|to|cc|date|sent|status|author):/i;
const NO_QUOTE = 'It quotes no message.';
const VAGUE = 'The messages that it quotes are too common or too short to identify a failure.';

export const fileNameOf = (source: string): string => source.slice(source.lastIndexOf('/') + 1);

function headOf(blocks: readonly Block[]): string[] {
  const lines = blocks.slice(0, HEAD_LINES).flatMap(({ type, text }) => (type === 'code' ? [] : text.split('\n')));
  return lines.slice(0, HEAD_LINES).map((line) => line.trim());
}

function titleOf({ title, blocks }: Document, head: string[]): string | undefined {
  const headings = blocks.filter(({ type, text }) => type === 'heading' && !roleOf(text));
  // A saved page's title has the site's name too.
  const isOwn = ({ text, level }: Block): boolean =>
    title?.includes(text) ? text.length >= title.length / 3 : level === 1 && text.length > (title?.length ?? 0);
  if (title) return headings.slice(0, 3).find(isOwn)?.text ?? title;
  const stated = head.map((line) => /^(?:title|subject|short description): +(.+)/i.exec(line)?.[1]).find(Boolean);
  const opening = blocks.slice(
    0,
    Math.max(
      0,
      blocks.findIndex(({ type, text }) => type === 'heading' && roleOf(text)),
    ) || undefined,
  );
  if (stated || roleOf(blocks[0]?.text ?? '')) return stated;
  const lines = opening.slice(0, 5).flatMap(({ type, text }) => (type === 'code' ? [] : text.split('\n')));
  const first = opening.slice(0, 5).find((block) => headings.includes(block))?.text;
  return (
    first ?? lines.find((line) => line.trim().includes(' ') && !GREETING.test(line) && ID_LINE.exec(line)?.[0] !== line)
  );
}

function listedProducts(blocks: readonly Block[], roles: readonly unknown[]): string[] {
  return blocks
    .flatMap(({ type, text }, at) => (roles[at] === 'products' && type === 'text' ? text.split('\n') : []))
    .filter((line) => !line.includes('`'));
}

export function extractArticle(document: Document, source: string): Article {
  const { blocks } = document;
  const head = headOf(blocks);
  const fileName = fileNameOf(source);
  const title = (titleOf(document, head) ?? fileName).replace(/\s+/g, ' ').trim();
  const stated = head
    .map((line, at) => ID_LINE.exec(/[:|]$/.test(line) ? `${line} ${head[at + 1]}` : line)?.[1])
    .find(Boolean);
  const topics = topicsOf(blocks, title);
  const { quotes, hasVague } = quotesOf(blocks, topics, title);
  const shown = maskSecrets(title.slice(0, 4 * MAX_TITLE));
  return {
    id: document.id ?? stated ?? ID_IN_NAME.exec(`${fileName.replaceAll('_', ' ')} ${title.slice(0, 20)}`)?.[0] ?? null,
    title: shown.length > MAX_TITLE ? `${shown.slice(0, MAX_TITLE)}…` : shown,
    products: productsOf(
      title,
      listedProducts(
        blocks,
        topics.flatMap(({ roles }) => roles),
      ),
    ),
    quotes,
    problem: quotes.length > 0 ? null : hasVague ? VAGUE : NO_QUOTE,
  };
}

/** Whether its id is a knowledge base's number for it, which nothing else has. Many mails share a ticket's. */
export function hasOwnNumber({ blocks }: Document): boolean {
  const line = headOf(blocks).find((it) => ID_LINE.test(it)) ?? '';
  return /^(?:article ?(?:id|number)|(?:kb|document) ?id)\W+\w{3}/i.test(line);
}
