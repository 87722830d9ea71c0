import { createHash } from 'node:crypto';
import { type ArticleIdentity, articlesLike, deleteArticles, putArticle, storedArticle } from '../library/articles.ts';
import type { Library } from '../library/library.ts';
import type { Skipped } from '../model/index.ts';
import type { Reading } from './read/formats.ts';
import { refreshIndex } from './source.ts';
import { fileNameOf, hasOwnNumber } from './text/extract.ts';

export interface ReadArticle {
  origin: string;
  source: string;
  /** Only an exported article has one. */
  key?: string;
  reading: Reading;
}

/** Each transaction waits for the disk. */
const BATCH = 500;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Puts what was read into the library, each article in place of its earlier self. */
export class ArticleWriter {
  readonly result: ArticlesAdded = { added: 0, replaced: 0, unchanged: 0, problems: [], passedOver: 0, remarks: [] };
  readonly #library: Library;
  readonly #waiting: ReadArticle[] = [];
  /** Files that are added together never replace each other. */
  readonly #met = new Set<string>();

  constructor(library: Library) {
    this.#library = library;
  }

  take(arrival: ReadArticle): void {
    if (this.#waiting.push(arrival) >= BATCH) this.#flush();
  }

  finish(): void {
    this.#flush();
    if (this.#met.size > 0) refreshIndex(this.#library);
  }

  #flush(): void {
    const batch = this.#waiting.splice(0);
    if (batch.length > 0) this.#library.write(() => batch.forEach((arrival) => this.#store(arrival)));
  }

  #earlier(own: ArticleIdentity, isOwnNumber: boolean): ArticleIdentity[] {
    const alike = articlesLike(this.#library, own);
    const open = alike.filter(({ key }) => !this.#met.has(key));
    const copies = alike.filter(({ digest }) => digest !== '' && digest === own.digest);
    const same = [
      ...copies,
      ...open.filter((it) => !copies.includes(it) && (it.key === own.key || it.origin === own.origin)),
    ];
    if (same.length > 0 || own.digest === '') return same;
    // It has moved and changed. Two tickets may share a number, a title or a file's name, but hardly two of those.
    const moved = open.filter(({ id, title, fileName, source }) => {
      if (id !== null && own.id !== null)
        return id === own.id && (isOwnNumber || title === own.title || fileName === own.fileName);
      const [shorter = '', longer = ''] = [source, own.source].sort((a, b) => a.length - b.length);
      const below = (path: string): string => path.slice(path.indexOf('/') + 1);
      const isSamePlace =
        `/${longer}`.endsWith(`/${shorter}`) || (below(source).includes('/') && below(source) === below(own.source));
      return title === own.title && isSamePlace;
    });
    return moved.length === 1 ? moved : [];
  }

  #store({ origin, source, key: given, reading }: ReadArticle): void {
    const { result } = this;
    const fileName = fileNameOf(source);
    const isRead = 'document' in reading;
    const document = isRead ? reading.document : { blocks: [] };
    const article = isRead
      ? reading.article
      : { id: null, title: fileName, products: [], quotes: [], problem: reading.fault };
    const digest = isRead
      ? hashOf(JSON.stringify([document.title, document.id, document.blocks.map(({ type, text }) => [type, text])]))
      : '';
    const own = { ...article, origin, source, fileName, digest, key: given ?? hashOf(origin + digest).slice(0, 12) };
    const [earlier, ...others] = this.#earlier(own, isRead && hasOwnNumber(document));
    if (earlier?.digest && !isRead) {
      result.problems.push({ file: source, reason: `${reading.fault} The copy that was added before is kept.` });
      return;
    }
    const isSame = earlier?.digest === digest;
    const gone = others.filter(({ key }) => !this.#met.has(key)).map(({ key }) => key);
    if (gone.length > 0) deleteArticles(this.#library, gone);
    if (article.problem !== null) result.problems.push({ file: source, reason: article.problem });
    if (isRead) result[isSame ? 'unchanged' : earlier?.digest ? 'replaced' : 'added']++;
    if (earlier && this.#met.has(earlier.key)) return;
    if (earlier?.digest && earlier.origin !== origin && earlier.title !== own.title)
      result.remarks.push(`${source} replaced "${earlier.title}", because it is the same article.`);
    const key = earlier?.key ?? own.key;
    const addedAt = (isSame && storedArticle(this.#library, key)?.addedAt) || new Date().toISOString();
    putArticle(this.#library, { ...own, key, addedAt }, document);
    this.#met.add(key);
  }
}

export interface ArticlesAdded {
  added: number;
  replaced: number;
  unchanged: number;
  /** What can match nothing, with the reason. */
  problems: Skipped[];
  /** Pictures, styles and scripts that lay beside the articles. */
  passedOver: number;
  /** What the user must be told, each a sentence. */
  remarks: string[];
}
