import MarkdownIt from 'markdown-it';
import { isHtmlTag } from '../../convert/documents/html-tags.ts';
import type { Document } from '../../model/index.ts';
import { readHtml } from './html.ts';

const FRONT_MATTER = /^---\n((?:.*\n){0,60}?)---\n/;
/** Its HTML is only ever read for its text. A line break is kept, since pasted log lines are often not fenced. */
const markdown = new MarkdownIt({ html: true, breaks: true }).disable('emphasis');

export function readMarkdown(text: string): Document {
  const [front = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const field = (names: string): string | undefined =>
    new RegExp(`^(?:${names}): +(['"]?)(.+?)\\1 *$`, 'im').exec(fields)?.[2];
  // Site generators take these for headings, and CommonMark does not.
  const body = text
    .slice(front.length)
    .replace(/^#+(?=<a )/gm, '$& ')
    .replace(/^<[bh]r ?\/?> *\n(?=#)/gm, '\n');
  const html = markdown
    .render(body)
    // `<cluster-name>` is a value that the author has hidden.
    .replace(/<(\/?)([A-Za-z][^\s<>/]*)/g, (tag, slash: string, name: string) =>
      isHtmlTag(name) ? tag : `&lt;${slash}${name}`,
    )
    // A single star is left alone, as it is more often a pattern in a command than emphasis.
    .replace(/(<(pre|code)\b[^]*?<\/\2>)|(?<![\w*/])\*\*(?=[^\s*])([^*\n]{1,200})\*\*(?![\w*/])/g, '$1$3');
  const id = field('id|article[_-]?id|kb');
  return { blocks: readHtml(html).blocks, title: field('title'), id: id && /\d/.test(id) ? id : undefined };
}
