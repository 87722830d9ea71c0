import { type Evidence, type Finding, type Reference, STATE_NAMES, type Step } from '../../../model/index.ts';
import type { CaseReport } from '../../case-report.ts';
import { HIDDEN } from '../../../redact/spans.ts';
import { evidenceOf, excerptsOf, surroundingsOf, type Cited } from '../excerpts.ts';
import { mayWrap } from '../first-page/blocks.ts';
import { type Entry, QUOTED } from '../layout.ts';
import { remarksOn } from '../outline.ts';
import { stepRuns } from '../routes.ts';
import { CHAIN_TITLE } from '../state.ts';
import * as say from '../wording.ts';
import { markup, type Content, type Markup } from './markup.ts';

const OPEN_EVIDENCE = 6;
const AROUND_HIDDEN = new RegExp(`(${HIDDEN.source})`);

export function withMasks(text: string): Content {
  return text
    .split(AROUND_HIDDEN)
    .map((part, index) => (index % 2 === 1 ? markup`<span class="mask">${part}</span>` : part));
}

export function severityTag({ severity, state }: Finding): Markup {
  return markup`<span class="tag ${state === 'resolved' ? 'info' : severity}">${severity}</span>`;
}

export function excerpts(report: CaseReport, evidence: Cited[]): Markup[] {
  return excerptsOf(report, evidence).map(({ rows, ...place }) => {
    const hasContext = rows.some(({ isCited }) => !isCited);
    const lines = rows.map(
      ({ number, text, isCited }) =>
        markup`<div class="row${isCited && hasContext && ' cited'}"><span class="number">${number}</span><code>${withMasks(text)}</code></div>`,
    );
    return markup`<figure class="excerpt"><figcaption>${say.citationOf(place)}</figcaption>${lines}</figure>`;
  });
}

/** A statement that unfolds into the line that shows it. */
export function citedRow(report: CaseReport, statement: Content, cited: Cited): Markup {
  return markup`<details class="stated"><summary><span>${statement}</span><span class="place"><bdi dir="ltr">${say.placeOf(cited).split('/').at(-1)}</bdi></span></summary>${excerpts(report, [cited])}</details>`;
}

function chain(report: CaseReport, { chain: links = [] }: Finding): Markup {
  const items = links.map(({ object, relation, state, evidence: cited }) => {
    const statement = markup`<b>${withMasks(object)}</b> ${relation && markup`<span class="quiet">${relation} it</span> `}<span class="bad">${withMasks(state)}</span>`;
    return markup`<li>${citedRow(report, statement, cited)}</li>`;
  });
  return markup`<ol class="chain">${items}</ol>`;
}

function stateReason(report: CaseReport, { stateReason: reason, stateEvidence }: Finding): Content {
  if (stateEvidence)
    return markup`<div class="quiet reason">${citedRow(report, withMasks(reason), stateEvidence)}</div>`;
  return reason && markup`<p class="quiet">${reason}</p>`;
}

export function command(text: string): Markup {
  // Copied from a PDF, each part of a wrapped line would run as a command of its own.
  const caution =
    mayWrap(text) &&
    markup`<p class="wrapped">Do not paste this from a PDF, which may break its long lines. Use the HTML report.</p>`;
  return markup`<pre class="command"><code>${text.trimEnd()}</code></pre>${caution}`;
}

export function stepItem(number: number, step: Step): Markup {
  return markup`<li value="${number}">
    <div class="lead"><p>${step.text}</p>
    <p class="facts"><span class="tag ${step.risk}">${say.riskOf(step)}</span>${step.runOn && markup`<span>On: ${step.runOn}</span>`}${step.placeholders.length > 0 && markup`<strong>${say.placeholdersOf(step)}</strong>`}</p></div>
    ${step.command && command(step.command)}
    ${step.expect && markup`<p class="expect"><b>Expect</b> ${step.expect}</p>`}
  </li>`;
}

function steps(finding: Finding): Content {
  return stepRuns(finding.steps).map(
    (
      run,
      index,
    ) => markup`${index === 0 && finding.platform !== undefined && markup`<p>${say.platformNote(finding)}</p>`}${run.opensChoice && markup`<p class="choice">${say.ROUTES_NOTE}</p>`}
    <div class="${run.steps[0]?.step.route ? 'route' : 'common'}">${run.heading && markup`<h5>${run.heading}</h5>`}
    <ol class="steps">${run.steps.map(({ number, step }) => stepItem(number, step))}</ol></div>`,
  );
}

function reference({ title, url }: Reference): Markup {
  return markup`<li>${/^https?:\/\//.test(url) ? markup`<a href="${url}" rel="noreferrer">${title}</a> <span class="url">${url}</span>` : title}</li>`;
}

function evidence(report: CaseReport, finding: Finding, open: number, quoted: Evidence[] = []): Content {
  const { own, rest } = evidenceOf(report, { finding, quoted }, open);
  return [
    quoted.length > 0 &&
      markup`<p class="quiet">${QUOTED}</p><ul class="quiet">${quoted.map((it) => markup`<li><code>${say.citationOf(it)}</code></li>`)}</ul>`,
    excerpts(report, own),
    rest.length > 0 &&
      markup`<details class="more"><summary>${say.counted(rest.length, 'more cited line')}</summary>${excerpts(report, rest)}</details>`,
  ];
}

export function remarks(report: CaseReport, about: { id: string }): Content {
  return remarksOn(report, about).map((remark) => markup`<p class="note">${withMasks(remark)}</p>`);
}

function symptom(report: CaseReport, finding: Finding): Markup {
  // What is folded is not printed, and the lines that the engineer added must be.
  const isOpen = finding.evidence.some((cited) => surroundingsOf(report, cited));
  return markup`<details class="symptom"${isOpen && ' open'}><summary>${severityTag(finding)} ${finding.title}</summary>
    <p>${withMasks(finding.cause)}</p>${evidence(report, finding, 1)}
    ${finding.steps.length > 0 && markup`<h5>If it remains after its cause is fixed</h5>${steps(finding)}`}
  </details>${remarks(report, finding)}`;
}

export function storyArticle(report: CaseReport, entry: Entry): Markup {
  const { number, finding, symptoms, brief, lostCause } = entry;
  const part = (title: string, count: number, content: Content): Content =>
    count > 0 && markup`<h4>${title}</h4>${content}`;
  const seen = say.seenOf(finding.occurrences, finding.firstSeen, finding.lastSeen);
  const facts = [`${finding.confidence}, ${STATE_NAMES[finding.state]}`, finding.subject, seen].filter(Boolean);
  return markup`<article id="finding-${number}">
    <header><h3><span class="ordinal">${number}</span><span>${finding.title}</span></h3>
    <p class="facts">${severityTag(finding)}${facts.map((fact) => markup`<span>${fact}</span>`)}</p></header>
    ${lostCause && markup`<p><b>${lostCause}</b></p>`}
    ${entry.remarks.map((remark) => markup`<p class="note">${withMasks(remark)}</p>`)}
    ${entry.paragraphs.map((paragraph) => markup`<p>${withMasks(paragraph)}</p>`)}
    ${stateReason(report, finding)}
    ${finding.affected.length > 1 && markup`<p class="quiet">Affects ${say.listOf(finding.affected, 12)}.</p>`}
    ${part(CHAIN_TITLE, finding.chain?.length ?? 0, chain(report, finding))}
    ${part(
      'It explains',
      symptoms.length,
      symptoms.map((each) => symptom(report, each)),
    )}
    ${part('Evidence', finding.evidence.length, evidence(report, finding, brief ? 1 : OPEN_EVIDENCE, entry.quoted))}
    ${!brief && part('Steps', finding.steps.length, steps(finding))}
    ${!brief && part('References', finding.references.length, markup`<ul>${finding.references.map(reference)}</ul>`)}
    ${!finding.engineer?.wrote && markup`<p class="rule">Rule ${finding.rule}</p>`}
  </article>`;
}
