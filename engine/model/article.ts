import type { Evidence } from './finding.ts';

/** A piece of an article. It is plain text, whatever the article's format was. */
export interface Passage {
  type: 'heading' | 'text' | 'code';
  text: string;
}

/** One of the team's articles that quotes a message of the bundle. Nothing in it has been checked. */
export interface ArticleMatch {
  /** What the library calls the article. */
  key: string;
  /** What the article calls itself, such as its number in a knowledge base. */
  id: string | null;
  title: string;
  /** The heading of the part that matched, in a page about several problems. */
  section: string | null;
  /** The file that it was added from. This and the next three are empty in a report without the articles' text. */
  source: string;
  quote: string;
  cause: Passage[];
  resolution: Passage[];
  /** The bundle's lines. The first is the one that `quote` matches. */
  evidence: Evidence[];
  /** The id of the finding that cites the same line. */
  finding: string | null;
}

export interface ArticleProduct {
  /** As a bundle's products have it; null for one that Bundlescope does not know. */
  id: string | null;
  name: string;
  versions: string[];
}

/** A passage as it is stored. A heading has a level, from 1, where its format tells one. */
export interface Block extends Passage {
  level?: number;
}

/** What a reader makes of a file. */
export interface Document {
  /** What the file states outside its text. */
  title?: string;
  id?: string;
  blocks: Block[];
}

export interface Quote {
  /** Without its time and level. */
  text: string;
  /** The number of its block, and that of the first block about the same problem. */
  passage: number;
  topic: number;
}

/** What is taken from a document. */
export interface Article {
  id: string | null;
  title: string;
  products: ArticleProduct[];
  quotes: Quote[];
  /** Why it can match nothing. */
  problem: string | null;
}

export interface StoredArticle extends Article {
  key: string;
  /** Its path, from the file or folder that was added. */
  source: string;
  addedAt: string;
}

/** One of an article's quotes. */
export interface QuoteRef {
  key: string;
  number: number;
  text: string;
}

/** Laid out so that loading it parses nothing, however many articles there are. */
export interface IndexData {
  format: number;
  /** JSON. */
  discounts: string;
  /** For a `QuoteSieve`. */
  sieve: Uint8Array;
  /** 32-bit numbers: where each quote's JSON ends in `quotes`. */
  ends: Uint8Array;
  quotes: Uint8Array;
}
