import { mkdirSync, writeFileSync } from 'node:fs';
import { listLibrary } from '../../engine/cases/history/listing.ts';
import { writeAnalysisRows, writeBundleRow } from '../../engine/library/analysis-rows.ts';
import { assignCase, bundleFile } from '../../engine/library/bundles.ts';
import { saveCase } from '../../engine/library/cases.ts';
import { type Entry, searchEntries } from '../../engine/library/entries.ts';
import { Library } from '../../engine/library/library.ts';
import type { Analysis, StoredFinding } from '../../engine/model/index.ts';
import { type Bench, row } from '../bench.ts';
import { medianOf, timeOf } from '../measure.ts';
import { Random } from '../random.ts';

const BUNDLES = 1000;
const WORDS =
  'pod node volume certificate expired failed cannot reach registry image controller proxy quota denied timeout etcd'.split(
    ' ',
  );

const seeded = new Random(1);
const random = (below: number): number => seeded.below(below);
const many = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));
const name = (): string => `${WORDS[random(WORDS.length)]}-${random(1e9).toString(36)}`;
const prose = (words: number): string =>
  many(words, () => (random(8) ? WORDS[random(WORDS.length)] : name())).join(' ');

function finding(index: number): StoredFinding {
  const rule = `kubernetes/rule-${index * 2 + random(2)}`;
  return {
    id: `${rule}-${random(5)}`,
    rule,
    pack: null,
    title: prose(8),
    subject: `Pod ${name()}`,
    affected: [],
    severity: 'error',
    confidence: 'likely',
    state: 'active',
    stateReason: '',
    causedBy: null,
    cause: prose(50),
    occurrences: 1,
    firstSeen: null,
    lastSeen: null,
    evidence: many(3, (line) => ({ file: 'a.log', line, text: prose(20), time: null })),
    steps: [],
    references: [],
    about: [],
    backed: false,
    priority: 0,
  };
}

function analysis(id: string): Analysis {
  const products = [{ id: 'kubernetes', name: 'Kubernetes', version: 'v1.31.2' }];
  const facts = { layouts: [], products, clusters: [name()], collectedAt: null };
  return {
    bundle: {
      ...facts,
      id,
      name: `${name()}.tgz`,
      sha256: id.padEnd(64, '0'),
      files: 2000,
      bytes: 1e9,
      objects: 400,
      complete: true,
    },
    rulesVersion: 'bench',
    coverage: { applicable: 1, total: 1 },
    findings: many(10, finding),
    unexplained: many(30, () => ({
      id: `${random(3000)}`,
      pattern: prose(15),
      count: 1,
      firstSeen: null,
      lastSeen: null,
      evidence: [],
    })),
    notices: [],
    notChecked: [],
    alerts: [],
    skipped: [],
  };
}

/** Each bundle has 10 findings, 30 patterns and 400 resources, and shares a case with another. */
function fill(library: Library): void {
  library.write(() => {
    mkdirSync(library.paths.bundles);
    for (let index = 0; index < BUNDLES; index++) {
      const id = index.toString(16).padStart(12, '0');
      const resourceEntries = many(2, (): Entry => ({
        kind: 'resource',
        ref: '',
        text: many(200, () => `Pod shop/${name()}`).join('\n'),
      }));
      writeFileSync(bundleFile(library, { file: id }), '');
      const record = { analysis: analysis(id), file: id, storedBytes: 0, resourceEntries };
      writeBundleRow(library, record);
      writeAnalysisRows(library, record);
      assignCase(library, id, saveCase(library, { id: `${index >> 1}`, customer: name(), resolution: prose(12) }).id);
    }
  });
}

/** Gives the slowest of several listings, and of several searches. */
export default async function measure({ at }: Bench): Promise<void> {
  const library = new Library(at('library'));
  const slowest = async (works: (() => unknown)[]): Promise<number> => {
    let seconds = 0;
    for (const work of works) seconds = Math.max(seconds, await medianOf(9, () => timeOf(work)));
    return seconds;
  };
  try {
    fill(library);
    const listings = [{}, { rule: 'kubernetes/rule-4', sort: 'customer' as const }];
    const searches = ['certificate expired', 'p', 'pod', 'proxy-9xa'];
    const listing = await slowest(listings.map((query) => () => listLibrary(library, 'bench', query)));
    row('Listing 1,000 bundles', 1000 * listing, 100, ' ms');
    const search = await slowest(searches.map((text) => () => searchEntries(library, text)));
    row('Searching 1,000 bundles', 1000 * search, 100, ' ms');
  } finally {
    library.close();
  }
}
