import { brief } from '../../../diagnose/errors/tidy.ts';
import { STATE_NAMES, type Unexplained } from '../../../model/index.ts';
import type { CaseReport } from '../../case-report.ts';
import { ARTICLES_NOTE, articlesTitle } from '../articles.ts';
import { APPENDIX, layoutOf, NOT_READ } from '../layout.ts';
import {
  capped,
  collectScript,
  generalNotes,
  missingInputs,
  patternsLeftOut,
  skippedFiles,
  type Outline,
} from '../outline.ts';
import { timelineOf } from '../timeline.ts';
import * as say from '../wording.ts';
import { articleItem } from './articles.ts';
import { timelineChart } from './chart.ts';
import { command, excerpts, remarks, severityTag, storyArticle, withMasks } from './finding.ts';
import { factList, firstPage } from './first-page.ts';
import { markup, trusted, type Content, type Markup } from './markup.ts';
import { stateSection } from './state.ts';
import { STYLE } from './style.ts';

const LIMITS = { unexplained: 10, list: 25 };

function section(title: string, count: number, content: Content, note?: string): Content {
  return (
    count > 0 &&
    markup`<section><h2>${title}</h2>${note && markup`<p class="quiet intro">${note}</p>`}${content}</section>`
  );
}

function list(items: string[], limit = LIMITS.list): Content {
  return (
    items.length > 0 && markup`<ul>${capped(items, limit).map((item) => markup`<li>${withMasks(item)}</li>`)}</ul>`
  );
}

function overview(report: CaseReport, { tally, sections }: Outline): Content {
  const counts = say.oneLine(`${tally} ${patternsLeftOut(report)}`);
  const stories = sections.flatMap(({ brief, stories }) => (brief ? [] : stories));
  const rows = stories.map(
    ({ number, finding }) =>
      markup`<li><span class="ordinal">${number}</span><a href="#finding-${number}">${finding.title}</a><span class="quiet">${finding.causedBy === null ? finding.confidence : 'symptom'}, ${STATE_NAMES[finding.state]}</span>${severityTag(finding)}</li>`,
  );
  return counts && markup`<div class="overview"><p>${counts}</p>${rows.length > 1 && markup`<ol>${rows}</ol>`}</div>`;
}

function unexplainedItem(
  report: CaseReport,
  { id, pattern, text = pattern, count, firstSeen, lastSeen, evidence, before = [] }: Unexplained,
): Markup {
  const facts = [say.seenOf(count, firstSeen, lastSeen), evidence[0] && say.placeOf(evidence[0])].filter(Boolean);
  return markup`<div class="pattern"><code>${withMasks(brief(text, 400))}</code>${before.map((it) => markup`<p class="quiet">${withMasks(say.beforeIt(it))}</p>`)}<p class="facts">${facts.map((fact) => markup`<span>${fact}</span>`)}</p>${remarks(report, { id })}</div>`;
}

function body(whole: CaseReport): Markup {
  const layout = layoutOf(whole);
  const { outline, sections, rest: report } = layout;
  const { incomplete, otherNotices } = outline;
  const { unexplained, notChecked, skipped, pins = [] } = report;
  const { title: timelineTitle, rows } = timelineOf(outline);
  const notes = generalNotes(report, { unexplained: LIMITS.unexplained, symptoms: true });
  const alerts = say.alertsOf(report, LIMITS.list);
  const unexplainedTitle = say.unexplainedTitle(report, LIMITS.unexplained);
  return markup`<main>
    ${firstPage(layout)}
    <header class="appendix"><h1>${APPENDIX}</h1>${factList(layout.facts)}</header>
    ${overview(report, outline)}
    ${incomplete && section(NOT_READ, incomplete.length, list(incomplete))}
    ${stateSection(report, outline)}
    ${sections.map(({ title, entries }) =>
      section(
        title,
        entries.length,
        entries.map((entry) => storyArticle(report, entry)),
      ),
    )}
    ${section(
      articlesTitle(report),
      report.articles.length,
      report.articles.map((each) => articleItem(report, each)),
      ARTICLES_NOTE,
    )}
    ${rows.length > 0 && section(timelineTitle, rows.length, timelineChart(rows, report.bundle.collectedAt), 'From first to last seen. Times are UTC.')}
    ${section(
      'Engineer’s notes',
      notes.length,
      notes.map((note) => markup`<p class="note">${withMasks(note)}</p>`),
    )}
    ${section(
      'Pinned lines',
      pins.length,
      pins.map((pin) => [
        excerpts(report, [pin]),
        pin.comment && markup`<p class="note">${withMasks(pin.comment)}</p>`,
      ]),
    )}
    ${section(
      unexplainedTitle,
      unexplained.length,
      unexplained.slice(0, LIMITS.unexplained).map((each) => unexplainedItem(report, each)),
      say.UNEXPLAINED_NOTE,
    )}
    ${section(alerts.title, alerts.lines.length, list(alerts.lines), say.ALERTS_NOTE)}
    ${section('Not checked', notChecked.length, [list(missingInputs(report), Infinity), markup`<p class="intro">${say.COLLECT_NOTE}</p>`, command(collectScript(report))], say.NOT_CHECKED_NOTE)}
    ${section('Skipped files', skipped.length, list(skippedFiles(report)))}
    ${section('Notices', otherNotices.length, list(otherNotices))}
    <footer>${say.coverageOf(report)} ${say.redactionOf(report)}</footer>
  </main>`;
}

/** One file that needs no network and no script, and whose policy would refuse both. */
export function renderHtml(report: CaseReport): string {
  const title = [report.case && `Case ${report.case.id}`, `Diagnosis of ${report.bundle.name}`]
    .filter(Boolean)
    .join(' · ');
  return markup`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${trusted(STYLE)}</style>
    </head>
    <body>${body(report)}</body>
    </html>\n`.html;
}
