import { type Block, planOf } from '../first-page/blocks.ts';
import type { Layout } from '../layout.ts';
import { INCOMPLETE_NOTE } from '../outline.ts';
import { stepItem, withMasks } from './finding.ts';
import { type Markup, markup } from './markup.ts';

export function factList(facts: [label: string, value: string][]): Markup {
  return markup`<dl>${facts.map(([label, value]) => markup`<dt>${label}</dt><dd>${label === 'SHA-256' ? markup`<code>${value}</code>` : value}</dd>`)}</dl>`;
}

function blockOf(block: Block): Markup {
  switch (block.type) {
    case 'title':
      return markup`<p class="headline">${withMasks(block.text)}</p>`;
    case 'text':
      return markup`<p>${withMasks(block.text)}</p>`;
    case 'warning':
      return markup`<p class="choice">${block.text}</p>`;
    case 'route':
      return markup`<p><b>${block.text}</b></p>`;
    case 'list':
      return markup`<ul>${block.items.map((item) => markup`<li>${withMasks(item)}</li>`)}</ul>`;
    case 'line':
      return markup`<blockquote><code>${withMasks(block.text)}</code><p class="quiet">${block.place}</p></blockquote>`;
    case 'step':
      return markup`<ol class="steps">${stepItem(block.number, block.step)}</ol>`;
    case 'plan':
      return markup`<ol class="steps"><li value="${block.number}">${withMasks(planOf(block.step))}</li></ol>`;
  }
}

export function firstPage({ first: { heading, facts, parts }, outline }: Layout): Markup {
  return markup`<div class="first">
    <header><p class="kicker">Support bundle diagnosis</p><h1>${heading}</h1>
    ${factList(facts.filter(([label]) => label !== 'Case' && label !== 'Customer'))}</header>
    ${outline.incomplete && markup`<p class="incomplete"><strong>Incomplete bundle.</strong> ${INCOMPLETE_NOTE}</p>`}
    ${parts.map(({ title, blocks }) => markup`<section><h2>${title}</h2>${blocks.map(blockOf)}</section>`)}
  </div>`;
}
