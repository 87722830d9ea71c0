import { mapStrings, type ReportFormat, terminalSafe, terminalSafeJson } from '../model/index.ts';
import type { CaseReport } from './case-report.ts';
import { renderHtml } from './formats/html/page.ts';
import { renderMarkdown } from './formats/markdown.ts';
import { renderSummary } from './formats/summary.ts';
import { renderText } from './formats/text.ts';

export interface RenderOptions {
  format: ReportFormat;
  /** Text only. */
  color?: boolean;
  /** Text only: the columns that prose is wrapped to. Commands and evidence are never wrapped. */
  width?: number;
}

/** Any format may end up on a terminal, so none holds a control character from the bundle. */
export function renderReport(report: CaseReport, options: RenderOptions): string {
  if (options.format === 'json') return `${terminalSafeJson(JSON.stringify(report, null, 2))}\n`;
  const safe = mapStrings(report, terminalSafe);
  switch (options.format) {
    case 'text':
      return renderText(safe, options);
    case 'markdown':
      return renderMarkdown(safe);
    case 'html':
      return renderHtml(safe);
    case 'summary':
      return renderSummary(safe);
  }
}
