import type { ReportFormat } from '../../model/index.ts';
import { MASK } from '../../redact/spans.ts';
import type { Pseudonym } from './identifiers.ts';

const LEAD_IN = 48;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

function asRead(text: string, format: ReportFormat): string {
  if (format !== 'html') return text.replace(/\\+n/g, '\n').replaceAll('\\', '');
  const bare = text.replace(/<span class="mask">([^<]*)<\/span>|<[^>]*>/g, (_, hidden?: string) => hidden ?? '\n');
  return bare.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}

/** What a rendered report hides. A secret is known by the words before it, and never shown. */
export function maskedIn(text: string, format: ReportFormat, pseudonyms: Pseudonym[]): MaskedItem[] {
  const read = asRead(text, format);
  const secrets = new Map<string, number>();
  for (const before of read.split(MASK).slice(0, -1)) {
    const lead =
      /(?:(?:[\w-][\w.-]*|\[\w+-\d+\])(?:["']?[:=] ?| |:\/\/)){0,2}["']?$/.exec(before.slice(-LEAD_IN))?.[0] ?? '';
    secrets.set(lead + MASK, (secrets.get(lead + MASK) ?? 0) + 1);
  }
  return [
    ...Array.from(secrets, ([shownAs, count]) => ({ kind: 'secret' as const, original: null, shownAs, count })),
    ...pseudonyms
      .map((pseudonym) => ({ ...pseudonym, count: read.split(pseudonym.shownAs).length - 1 }))
      .filter(({ count }) => count > 0),
  ];
}

export interface MaskedItem {
  kind: 'secret' | 'ip' | 'mac' | 'host' | 'email' | 'term';
  /** A pseudonym, or a mask with the words before it. */
  shownAs: string;
  /** Null for a secret. */
  original: string | null;
  count: number;
}
