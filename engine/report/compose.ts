import { version } from '../../package.json';
import { withMatchingPatterns } from '../diagnose/unlisted.ts';
import { decided } from '../library/decisions/overlay.ts';
import { decisionsOf } from '../library/decisions/store.ts';
import type { Library } from '../library/library.ts';
import { pseudonymNumbers, redactionTerms } from '../library/redaction.ts';
import type { Analysis, Focus, RedactionLevel } from '../model/index.ts';
import type { KnownHosts } from '../redact/host-names.ts';
import { maskSecrets } from '../redact/secrets.ts';
import type { BundleStore } from '../store/store.ts';
import type { CaseReport, ContextRequest } from './case-report.ts';
import { caseworkOf } from './casework.ts';
import { contextOf } from './context.ts';
import { type Pseudonym, redactReport } from './hide/identifiers.ts';
import { withNumberedIds } from './hide/ids.ts';
import { maskedIn, type MaskedItem } from './hide/listing.ts';
import { hostsOfAnalysis, hostsOfBundle, mergedHosts } from './known-hosts.ts';
import { type Picked, pickFindings, standingFirst } from './pick.ts';
import { type RenderOptions, renderReport } from './render.ts';
import { toReport } from './report.ts';

interface ReportRequest extends RenderOptions {
  analysis: Analysis;
  /** Null when the content is lost; the report then has no lines of context. */
  store: BundleStore | null;
  /** Null for a bundle that is not saved; its pseudonyms then hold for this report only. */
  library: Library | null;
  caseId: string | null;
  redact: RedactionLevel;
  focus?: Focus;
  /** Every finding by default. */
  picked?: Picked;
  /** Without it, the report holds the cited lines alone. */
  context?: ContextRequest;
  /** Without it, the report gives a matching article's title and id alone: its text may tell of other customers. */
  articleText?: boolean;
  /** Hidden as well as the library's own terms. */
  terms?: readonly string[];
}

function knownHosts(
  { analysis, store }: ReportRequest,
  { findings, unexplained, articles, pins = [] }: CaseReport,
  texts: string[],
): KnownHosts {
  const cited = [...findings, ...unexplained, ...articles].flatMap(({ evidence }) => evidence);
  return mergedHosts([hostsOfAnalysis(analysis), store ? hostsOfBundle(store, texts, [...cited, ...pins]) : {}]);
}

function redacted(request: ReportRequest): { report: CaseReport; pseudonyms: Pseudonym[] } {
  const { analysis, store, library, caseId, redact, picked, context } = request;
  const { id } = analysis.bundle;
  const ranked = toReport(withMatchingPatterns(decided(library, analysis), store, request.focus), request.focus);
  delete ranked.focus?.missingWords;
  const whole: CaseReport = {
    ...ranked,
    articles: ranked.articles.map((it) =>
      request.articleText ? it : { ...it, source: '', quote: '', cause: [], resolution: [] },
    ),
    tool: { name: 'Bundlescope', version },
    ...caseworkOf(library, id, caseId),
  };
  const draft = standingFirst(picked ? pickFindings(whole, picked) : whole);
  return redactReport(
    { ...draft, context: store && context?.lines ? contextOf(store, draft, context) : [] },
    analysis.findings,
    {
      level: redact,
      terms: [...new Set([...(library ? redactionTerms(library) : []), ...(request.terms ?? [])])],
      maskSecrets: store?.masker() ?? maskSecrets,
      knownHosts: (texts) => knownHosts(request, whole, texts),
      numbersFor: library ? (identifiers) => pseudonymNumbers(library, id, identifiers) : undefined,
    },
  );
}

function rendered(report: CaseReport, request: ReportRequest): string {
  const { redact, library, analysis } = request;
  if (redact !== 'identifiers') return renderReport(report, request);
  const own = library ? decisionsOf(library, analysis.bundle.id).ownFindings : [];
  return renderReport(withNumberedIds(report, analysis, own), request);
}

/** A report as it leaves the program: picked, annotated, redacted and rendered. */
export function composeReport(request: ReportRequest): Promise<string> {
  return Promise.resolve(rendered(redacted(request).report, request));
}

/** The same as `text`. The rest has the true ids and the originals of pseudonyms, and is for the engineer's eyes only. */
export function previewReport(request: ReportRequest): { report: CaseReport; text: string; masked: MaskedItem[] } {
  const { report, pseudonyms } = redacted(request);
  const text = rendered(report, request);
  return { report, text, masked: maskedIn(text, request.format, pseudonyms) };
}
