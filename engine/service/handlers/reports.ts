import { z } from 'zod';
import type { ReportsApi } from '../../api/reports.ts';
import { findBundle } from '../../library/bundles.ts';
import { redactionTerms, setRedactionTerms } from '../../library/redaction.ts';
import {
  MAX_CONTEXT_LINES,
  REDACTION_LEVELS,
  REPORT_FORMATS,
  type ReportFormat,
  UserError,
} from '../../model/index.ts';
import type { CaseReport } from '../../report/case-report.ts';
import { previewReport } from '../../report/compose.ts';
import { bundleRef, focusSchema, handler, type Handlers, noInput } from '../handler.ts';
import { threadForLarge } from '../side-thread.ts';

const ENDINGS: Record<ReportFormat, string> = {
  html: '.html',
  markdown: '.md',
  json: '.json',
  text: '.txt',
  summary: '-summary.txt',
};
const TERM_LENGTH = { min: 2, max: 200 };

function checkedTerms(terms: string[]): string[] {
  const trimmed = terms.map((term) => term.trim());
  if (trimmed.some(({ length }) => length < TERM_LENGTH.min || length > TERM_LENGTH.max)) {
    throw new UserError(`A term to hide has ${TERM_LENGTH.min} to ${TERM_LENGTH.max} characters.`);
  }
  return trimmed;
}

function fileNameOf(report: CaseReport, format: ReportFormat): string {
  const words = [
    'diagnosis',
    report.case?.id,
    report.bundle.name.replace(/(?:\.(?:tar|t?gz|zip|7z|rar|xz|zst|bz2))+$/i, ''),
  ];
  return (words.join(' ').match(/[\p{L}\p{N}]+/gu) ?? []).join('-').slice(0, 80) + ENDINGS[format];
}

const options = z.object({
  bundle: bundleRef,
  format: z.enum(REPORT_FORMATS),
  redact: z.enum(REDACTION_LEVELS),
  findings: z.array(z.string()).optional(),
  focus: focusSchema.optional(),
  context: z
    .object({
      lines: z.int().min(0).max(MAX_CONTEXT_LINES),
      around: z.array(z.object({ file: z.string(), line: z.int() })).optional(),
    })
    .optional(),
  articleText: z.boolean().optional(),
  terms: z.array(z.string()).optional(),
  color: z.boolean().optional(),
  width: z.int().optional(),
});

export default {
  getReport: handler(options, (asked, context) => {
    const { bundle, findings, terms = [], ...rest } = asked;
    // Hiding identifiers takes a look at all of a bundle, for the names of its hosts.
    const thread = rest.redact === 'identifiers' && threadForLarge(context, bundle);
    if (thread) return thread.call('getReport', asked);
    const { library } = context;
    const { id, caseId } = findBundle(library, bundle);
    const source = { analysis: context.analysis(id), store: context.storeIfWhole(id), library, caseId };
    const { report, text, masked } = previewReport({
      ...rest,
      ...source,
      picked: findings ?? 'undismissed',
      terms: checkedTerms(terms),
    });
    return {
      text,
      masked,
      fileName: fileNameOf(report, rest.format),
      findings: report.findings.map((finding) => finding.id),
      context: report.context ?? [],
    };
  }),
  getRedactionTerms: handler(noInput, (_, { library }) => redactionTerms(library)),
  setRedactionTerms: handler(z.object({ terms: z.array(z.string()) }), ({ terms }, { library }) => {
    setRedactionTerms(library, checkedTerms(terms));
    return redactionTerms(library);
  }),
} satisfies Handlers<ReportsApi>;
