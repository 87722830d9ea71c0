import type { Focus, RedactionLevel, ReportFormat } from '../model/index.ts';
import type { ContextRequest, Surroundings } from '../report/case-report.ts';
import type { MaskedItem } from '../report/hide/listing.ts';

export interface ReportOptions {
  bundle: string;
  format: ReportFormat;
  redact: RedactionLevel;
  /** Ids. By default, every finding that has not been dismissed. */
  findings?: string[];
  focus?: Focus;
  /** Without it, the report holds the cited lines alone. */
  context?: ContextRequest;
  /** Without it, the report gives a matching article's title and id alone. */
  articleText?: boolean;
  /** Hidden in this report, as well as the library's terms. */
  terms?: string[];
  /** Text only. */
  color?: boolean;
  width?: number;
}

export interface WrittenReport {
  text: string;
  /** A name to save it under, redacted like the text. */
  fileName: string;
  /** The ids of the findings in it. */
  findings: string[];
  /** The surrounding lines in it, as they are there. */
  context: Surroundings[];
  /** Holds the originals of pseudonyms: for the preview, never to be exported. */
  masked: MaskedItem[];
}

export interface ReportsApi {
  getReport(input: ReportOptions): WrittenReport;
  /** The user's own words, which every report from this library hides. */
  getRedactionTerms(input: Record<string, never>): string[];
  setRedactionTerms(input: { terms: string[] }): string[];
}
