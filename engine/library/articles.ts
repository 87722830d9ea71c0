import {
  type ArticleProduct,
  type Document,
  type IndexData,
  type Quote,
  type StoredArticle,
  UserError,
} from '../model/index.ts';
import type { Library } from './library.ts';

/** What tells whether a file is an article that the library has. */
export interface ArticleIdentity {
  key: string;
  /** Where it lay on this machine. */
  origin: string;
  source: string;
  fileName: string;
  /** Of its text. Empty where that could not be read. */
  digest: string;
  id: string | null;
  title: string;
}

type InJson<Row, Keys extends keyof Row> = Omit<Row, Keys> & Record<Keys, string>;

const COLUMNS = 'key, id, title, source, products, problem, added_at AS addedAt';
const SUMMARY = `SELECT ${COLUMNS}, json_array_length(quotes) AS quotes FROM articles`;
const OWN_ENTRIES = `bundle_id IS NULL AND kind = 'article'`;

function summaryOf(row: InJson<ArticleSummary, 'products'>): ArticleSummary {
  return { ...row, products: JSON.parse(row.products) as ArticleSummary['products'] };
}

/** By title. `query` is for the search index. */
export function articleSummaries(library: Library, query?: string): ArticleSummary[] {
  const found = `WHERE key IN (SELECT ref FROM entries_index AS found CROSS JOIN entries AS e ON e.id = found.rowid
    WHERE entries_index MATCH ?)`;
  return library.db
    .prepare<string[], InJson<ArticleSummary, 'products'>>(
      `${SUMMARY} ${query === undefined ? '' : found} ORDER BY title COLLATE NOCASE, source, key`,
    )
    .all(...(query === undefined ? [] : [query]))
    .map(summaryOf);
}

/** By its key, its own id, its source, its file's name, its title, or the start of its key. */
export function findArticle(library: Library, name: string): ArticleSummary {
  const tests = ['key = @name', 'id = @name COLLATE NOCASE', 'source = @name', 'file_name = @name', 'title = @name'];
  for (const test of [...tests, 'length(@name) >= 4 AND substr(key, 1, length(@name)) = lower(@name)']) {
    const [first, second] = library.db
      .prepare<{ name: string }, InJson<ArticleSummary, 'products'>>(`${SUMMARY} WHERE ${test} ORDER BY key LIMIT 2`)
      .all({ name });
    if (first && second)
      throw new UserError(`"${name}" matches both ${first.key} and ${second.key}: give one of those.`);
    if (first) return summaryOf(first);
  }
  throw new UserError(`The library has no article "${name}": "bundlescope articles list" gives their keys.`);
}

export function storedArticle(library: Library, key: string): StoredArticle | undefined {
  const row = library.db
    .prepare<[string], InJson<StoredArticle, 'products' | 'quotes'>>(
      `SELECT ${COLUMNS}, quotes FROM articles WHERE key = ?`,
    )
    .get(key);
  return (
    row && {
      ...row,
      products: JSON.parse(row.products) as StoredArticle['products'],
      quotes: JSON.parse(row.quotes) as Quote[],
    }
  );
}

export function articleDocument(library: Library, key: string): Document {
  const json = library.db.prepare<[string], string>('SELECT document FROM articles WHERE key = ?').pluck().get(key);
  return json === undefined ? { blocks: [] } : (JSON.parse(json) as Document);
}

/** Those that have anything in common with it but the title. */
export function articlesLike(
  library: Library,
  { key, origin, fileName, digest, id, title }: ArticleIdentity,
): ArticleIdentity[] {
  return library.db
    .prepare<object, ArticleIdentity>(
      `SELECT key, origin, source, file_name AS fileName, digest, id, title FROM articles
       WHERE key = @key OR origin = @origin OR digest = nullif(@digest, '') OR id = @id
         OR (file_name = @fileName AND title = @title)
       ORDER BY key`,
    )
    .all({ key, origin, fileName, digest, id, title });
}

/** The index of quotes is then out of date until `writeArticleIndex`, which a reader can tell. */
function dropIndex(library: Library): void {
  library.db.exec(`INSERT OR REPLACE INTO article_index (only, version) VALUES (1, hex(randomblob(8)))`);
}

export function deleteArticles(library: Library, keys: readonly string[]): void {
  library.write((db) => {
    const row = db.prepare('DELETE FROM articles WHERE key = ?');
    const entry = db.prepare(`DELETE FROM entries WHERE ${OWN_ENTRIES} AND ref = ?`);
    for (const key of keys) for (const statement of [row, entry]) statement.run(key);
    dropIndex(library);
  });
}

/** In place of any with the same key. */
export function putArticle(library: Library, article: StoredArticle & ArticleIdentity, document: Document): void {
  const { key, title, id, source, products, quotes } = article;
  library.write((db) => {
    deleteArticles(library, [key]);
    db.prepare(
      `INSERT INTO articles VALUES (@key, @origin, @source, @fileName, @digest, @id, @title, @products, @problem, @addedAt,
        @quotes, @document)`,
    ).run({
      ...article,
      products: JSON.stringify(products),
      quotes: JSON.stringify(quotes),
      document: JSON.stringify(document),
    });
    const text = [title, id ?? '', source, ...document.blocks.map((block) => block.text)].join('\n');
    db.prepare(`INSERT INTO entries (kind, ref, text) VALUES ('article', ?, ?)`).run(key, text);
  });
}

/** A row of `articles` that was saved from a damaged library. */
export function restoreArticle(library: Library, row: Record<string, string>): void {
  const { file_name: fileName, added_at: addedAt, products = '', quotes = '', document = '', ...rest } = row;
  const parsed = { products: JSON.parse(products) as unknown, quotes: JSON.parse(quotes) as unknown };
  const article = { ...rest, ...parsed, fileName, addedAt } as StoredArticle & ArticleIdentity;
  putArticle(library, article, JSON.parse(document) as Document);
}

/** Of the articles that have any, by key. */
export function articleQuotes(library: Library): { key: string; digest: string; quotes: Quote[] }[] {
  return library.db
    .prepare<[], Record<'key' | 'digest' | 'quotes', string>>(
      'SELECT key, digest, quotes FROM articles WHERE problem IS NULL ORDER BY key',
    )
    .all()
    .map((row) => ({ ...row, quotes: JSON.parse(row.quotes) as Quote[] }));
}

/** Undefined where no article can match. Its format is null where it must be built again. */
export function readArticleIndex(library: Library): ({ version: string } & (IndexData | { format: null })) | undefined {
  return library.db
    .prepare<[], { version: string } & IndexData>(
      'SELECT version, format, discounts, sieve, ends, quotes FROM article_index',
    )
    .get();
}

export function writeArticleIndex(library: Library, index: (IndexData & { version: string }) | null): void {
  library.write((db) => {
    db.exec('DELETE FROM article_index');
    if (index)
      db.prepare('INSERT INTO article_index VALUES (1, @version, @format, @discounts, @sieve, @ends, @quotes)').run(
        index,
      );
  });
}

export interface ArticleSummary {
  /** What the library calls it. It stays when the article is replaced. */
  key: string;
  /** What the article calls itself, such as its number in a knowledge base. */
  id: string | null;
  title: string;
  /** Its path, from the file or folder that was added. */
  source: string;
  products: ArticleProduct[];
  /** How many of its messages can be matched. */
  quotes: number;
  /** Why it can match nothing: it could not be read, or it quotes no message. */
  problem: string | null;
  addedAt: string;
}
