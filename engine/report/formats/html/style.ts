/**
 * System fonts only, since the page may load nothing. `:host` serves the preview, which shows it in a shadow root.
 * The first page's budget in first-page/blocks.ts follows the sizes here.
 */
export const STYLE = `
:root, :host {
  color-scheme: light dark;
  --paper: light-dark(#fff, #15171c); --ink: light-dark(#1b1f27, #e4e7ed); --quiet: light-dark(#586070, #9ea6b5);
  --rule: light-dark(#dde1e8, #323743); --well: light-dark(#f5f6f9, #1d2027); --accent: light-dark(#2456c7, #8bb0ff);
  --red: light-dark(#b3261e, #ff9c94); --red-wash: light-dark(#fdecea, #3a1f1f);
  --amber: light-dark(#835400, #f0c060); --amber-wash: light-dark(#fff4d6, #352c16);
  --green: light-dark(#1f8a4c, #5cbf85);
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  background: var(--paper);
}
* { box-sizing: border-box; }
body { margin: 0; }
main { max-width: 880px; margin: 0 auto; padding: 48px 32px; color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; }
h1, h2, h3, h4, h5, p, ul, ol, dl, dd, figure, pre { margin: 0; }
p + p, p + ul, ul + p { margin-top: .55em; }
ul { padding-left: 1.3em; }
a { color: var(--accent); }
code { font: .83em/1.55 var(--mono); font-variant-ligatures: none; }
h1 { font-size: 1.75em; line-height: 1.2; letter-spacing: -.015em; }
h2 { margin: 2.2em 0 .8em; padding-bottom: .3em; border-bottom: 2px solid var(--ink); font-size: 1.2em; }
h3 { display: flex; gap: .55em; align-items: baseline; font-size: 1.15em; line-height: 1.35; }
h4, .kicker { color: var(--quiet); font-size: .76em; font-weight: 650; letter-spacing: .07em; text-transform: uppercase; }
h4 { margin: 2em 0 .7em; }
h5 { margin-bottom: .6em; font-size: 1em; }
.kicker { margin-bottom: .4em; color: var(--accent); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15em 1.5em; margin-top: 1.2em; font-size: .9em; }
dt, .quiet, .url, footer, .rule { color: var(--quiet); }
.intro { margin-bottom: .6em; }
.url, .rule, footer { font-size: .82em; }
.rule { margin-top: 1.2em; }
footer { margin-top: 3.5em; padding-top: .8em; border-top: 1px solid var(--rule); }
.incomplete { margin-top: .8em; padding: .4em .8em; border: 2px solid var(--red); border-radius: 6px; background: var(--red-wash); }
.incomplete strong { color: var(--red); }
.overview { margin-top: 1.6em; padding: .9em 1.1em; border: 1px solid var(--rule); border-radius: 6px; background: var(--well); }
.overview > p { font-weight: 600; }
.overview ol { padding: 0; list-style: none; }
.overview li { display: flex; gap: .7em; align-items: baseline; margin-top: .5em; }
.overview a { flex: 1; text-decoration: none; }
.overview .quiet { flex: none; font-size: .85em; }
.ordinal { flex: none; color: var(--quiet); font-variant-numeric: tabular-nums; }
.ordinal::after { content: "."; }
article + article { margin-top: 1.8em; padding-top: 1.8em; border-top: 1px solid var(--rule); }
article > header { margin-bottom: .8em; }
p.facts { display: flex; flex-wrap: wrap; gap: .15em 1.1em; align-items: baseline; margin-top: .35em; color: var(--quiet); font-size: .87em; }
.facts strong { color: var(--amber); font-weight: 600; }
.tag { flex: none; padding: 0 .5em; border: 1px solid var(--rule); border-radius: 4px; color: var(--quiet); font-size: 12px; font-weight: 600; white-space: nowrap; }
.tag.error, .tag.disruptive { border-color: transparent; background: var(--red-wash); color: var(--red); }
.tag.warning, .tag.changes { border-color: transparent; background: var(--amber-wash); color: var(--amber); }
.tag.critical, .tag.destructive { border-color: transparent; background: var(--red); color: var(--paper); }
p.note { margin: .7em 0; padding: .1em 0 .1em .9em; border-left: 3px solid var(--accent); white-space: pre-wrap; }
.excerpt { margin: .6em 0; padding-bottom: .3em; border: 1px solid var(--rule); border-radius: 6px; overflow: hidden; }
figcaption { margin-bottom: .35em; padding: .35em .9em; border-bottom: 1px solid var(--rule); background: var(--well); color: var(--quiet); font: .78em/1.5 var(--mono); }
.row { display: flex; padding-right: .7em; border-left: 3px solid transparent; }
.row code { min-width: 0; white-space: pre-wrap; }
.number { flex: none; min-width: 4.2em; padding-right: 1.1em; color: var(--quiet); font: .78em/1.65 var(--mono); text-align: right; user-select: none; }
.excerpt:has(.cited) .row:not(.cited) { color: var(--quiet); }
.cited { border-left-color: var(--amber); background: var(--amber-wash); }
.mask { border-radius: 3px; background: var(--rule); color: var(--ink); white-space: nowrap; }
summary { cursor: pointer; }
.more > summary { color: var(--quiet); font-size: .87em; }
.symptom { margin: .3em 0; }
.symptom > :not(summary) { margin: .5em 0 .5em 1.1em; }
.no-state { margin-top: 1em; }
.stated > summary { display: flex; gap: 1em; align-items: baseline; justify-content: space-between; list-style: none; }
.stated b { margin-right: .35em; font-weight: 600; }
.place { flex: none; max-width: 38%; overflow: hidden; color: var(--accent); font: 11.5px var(--mono); text-overflow: ellipsis; white-space: nowrap; direction: rtl; }
.stated > summary:hover .place { text-decoration: underline; }
.bad { color: var(--red); }
.reason { margin: .55em 0; }
.cluster + .cluster { margin-top: 1.4em; padding-top: 1.4em; border-top: 1px solid var(--rule); }
.cluster .quiet { font-size: .87em; }
.cluster h4 { margin: 1.3em 0 .4em; }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(14em, 1fr)); gap: .8em; margin-top: .8em; }
.tile { padding: .6em .9em .9em; border: 1px solid var(--rule); border-radius: 6px; color: var(--quiet); font-size: .87em; }
.tile b { display: block; color: var(--ink); font-size: 1.55em; font-weight: 650; }
.tile.short b { color: var(--red); }
.tile b span { color: var(--quiet); font-size: .68em; font-weight: 400; }
.bar { display: flex; height: 4px; margin-top: .5em; overflow: hidden; border-radius: 2px; background: var(--rule); }
.bar i { background: var(--green); }
.bar .failing { min-width: 3px; flex: none; background: var(--red); }
.broken { padding: 0; font-size: .92em; list-style: none; }
.broken > li { display: grid; grid-template-columns: minmax(0, 1fr) 5.5em; align-items: baseline; padding: .3em 0; border-top: 1px solid var(--rule); }
.broken a { font-size: .92em; text-align: right; text-decoration: none; }
.gaps { margin-top: .9em; color: var(--quiet); font-size: .87em; }
.chain { padding: 0; list-style: none; }
.chain > li { position: relative; margin-left: 5px; padding: 0 0 .7em 1.2em; }
.chain > li::before { content: ""; position: absolute; top: .45em; left: -5px; z-index: 1; width: 11px; height: 11px; box-sizing: border-box; border: 2px solid var(--red); border-radius: 50%; background: var(--paper); }
.chain > li:first-child::before { background: var(--red); }
.chain > li:not(:last-child)::after { content: ""; position: absolute; top: .8em; left: 0; height: 100%; border-left: 1px solid var(--quiet); }
.chain .quiet { margin-right: .35em; }
.steps { padding-left: 1.9em; }
.steps > li { margin-bottom: 1.15em; padding-left: .2em; }
.steps > li::marker { color: var(--quiet); font-weight: 600; }
.command { margin-top: .5em; padding: .55em .8em; border: 1px solid var(--rule); border-radius: 6px; background: var(--well); font: inherit; line-height: 1.25; white-space: pre-wrap; user-select: all; }
.wrapped { display: none; color: var(--amber); font-size: .8em; }
.expect { margin-top: .45em; color: var(--quiet); font-size: .9em; }
.choice { margin-bottom: .7em; color: var(--amber); font-weight: 600; }
.route { margin-bottom: 1.2em; padding-left: 1em; border-left: 3px solid var(--rule); }
.pattern { padding: .55em 0; border-top: 1px solid var(--rule); line-height: 1.3; }
.timeline { display: block; width: 100%; font-size: 12px; }
.timeline .grid { stroke: var(--rule); }
.timeline .collected { stroke: var(--accent); stroke-dasharray: 3 3; }
.timeline .tick { fill: var(--quiet); font-size: 11px; }
.timeline .label { fill: var(--ink); stroke: var(--paper); stroke-width: 5px; paint-order: stroke; }
.timeline rect { fill: var(--red); }
.timeline .warning { fill: var(--amber); }
.timeline .info { fill: var(--quiet); }
.first { line-height: 1.45; }
.first h1 { font-size: 1.5em; }
.first dl { gap: 0 1.5em; margin-top: .7em; }
.first h2 { margin: 1em 0 0; padding-bottom: .15em; border-bottom: 1px solid var(--rule); color: var(--accent); font-size: 1em; letter-spacing: .07em; text-transform: uppercase; }
.first section > :not(h2) { margin: .42em 0 0; }
.first .headline { font-size: 1.2em; font-weight: 650; line-height: 1.3; }
.first blockquote { padding-left: .9em; border-left: 3px solid var(--rule); }
.first blockquote code { display: block; white-space: pre-wrap; }
.first blockquote p { font-size: .85em; }
.first .steps > li { margin: 0; }
.first p.facts { margin-top: .15em; }
.appendix { margin-top: 3em; padding-top: 2em; border-top: 3px solid var(--ink); }
@media (max-width: 600px) { main { padding: 24px 16px; } .overview .quiet { display: none; } }
@page { margin: 16mm 16mm 18mm; @bottom-right { content: counter(page) " / " counter(pages); color: #586070; font: 8pt system-ui, sans-serif; } }
@media print {
  :root, :host { color-scheme: light; print-color-adjust: exact; }
  main { max-width: none; padding: 0; font-size: 9.5pt; }
  .tag { font-size: 7.5pt; }
  .appendix { margin: 0; padding: 0; border: 0; break-before: page; }
  h2, h4, h5, article > header, .choice, .intro, .lead:not(:last-child), figcaption { break-after: avoid; }
  article > header, .excerpt, .lead, .command, .pattern, .timeline, .incomplete, .overview li, .tiles, .chain { break-inside: avoid; }
  .wrapped { display: block; }
  .wrapped, .expect, .rule, footer { break-before: avoid; }
  a { color: inherit; text-decoration: none; }
  summary { list-style: none; }
  .more:not([open]) > summary::after { content: ", in the HTML report"; }
}
`;
