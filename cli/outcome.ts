import { type Change, type ChangedOutcome, type Outcome, STATE_NAMES, type StoredBundle } from '../engine/api/index.ts';
import { plural, printable } from './output.ts';

/** A bundle's new analysis in one line. */
export function outcomeLine({ bundle, findings, headline: first }: Outcome): string {
  const headline = first
    ? `; first: ${first.state === 'active' ? '' : `(${STATE_NAMES[first.state]}) `}${first.title}`
    : '';
  const size = `${plural(bundle.files, 'file')}${bundle.complete ? '' : ' (incomplete)'}`;
  return printable(`${bundle.id}  ${bundle.name}: ${size}, ${plural(findings, 'finding')}${headline}`);
}

const CHANGE_LABELS: Record<Change['type'], string> = {
  headline: 'Headline: ',
  new: 'New: ',
  changed: 'Changed: ',
  gone: 'Gone: ',
  unexplained: 'New, unexplained: ',
  note: '',
};

/** The same, and below it what a late file changed. */
export function changesText({ changes, ...outcome }: ChangedOutcome): string {
  const lines = changes.map(({ type, text }) => `  ${CHANGE_LABELS[type]}${printable(text)}`);
  return [outcomeLine(outcome), ...lines].join('\n');
}

/** What a list says of a bundle. */
export function headlineText({ headline, dismissed, damage, outOfDate, complete }: StoredBundle): string {
  const marks = [
    damage && `[damaged: ${damage}]`,
    outOfDate && '[out of date]',
    !complete && '[incomplete]',
    headline?.engineer?.wrote ? '[your finding]' : headline?.engineer?.headline && '[your headline]',
    dismissed > 0 && `[${dismissed} dismissed]`,
  ];
  const nothing = `${dismissed > 0 ? 'No other cause' : 'Nothing'} found${complete ? '' : ' in the part that was read'}`;
  const title = headline
    ? `${headline.state === 'active' ? '' : `(${STATE_NAMES[headline.state]}) `}${headline.title}`
    : nothing;
  return [...marks, title].filter(Boolean).join(' ');
}
