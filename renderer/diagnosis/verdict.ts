import { formatCount, plural } from '../format/numbers.ts';
import { type Judged, rootsIn } from './outline.ts';
import { describeTotal } from './seen.ts';

/** What a diagnosis amounts to. With nothing found it says how little that may mean, and never "healthy". */
export function verdictOf(report: Judged): { title: string; text: string } {
  const { bundle, coverage, totals, notChecked } = report;
  const [active, dismissed] = [rootsIn(report, 'active').length, rootsIn(report, 'dismissed').length];
  const checked = [
    `${formatCount(coverage.applicable)} of ${plural(coverage.total, 'rule')} had input to check.`,
    ...(dismissed > 0 ? [`You dismissed ${plural(dismissed, 'cause')}.`] : []),
  ].join(' ');
  const [chosen] = rootsIn(report, 'chosen');
  if (chosen) {
    const others = active > 0 ? `${plural(active, 'other root cause')} found. ` : '';
    return { title: `Your conclusion: ${chosen.finding.title}`, text: others + checked };
  }
  if (active > 0) return { title: `${plural(active, 'root cause')} found`, text: checked };
  if (rootsIn(report, 'latent').length > 0)
    return { title: 'No active root cause found, but the system is at risk', text: checked };

  const nothing = dismissed > 0 ? 'No root cause remains' : 'No known failure found';
  const isLittle = !bundle.complete || bundle.objects === 0 || coverage.applicable * 2 < coverage.total;
  const doubts = [
    !bundle.complete && 'Part of the bundle could not be read.',
    bundle.objects === 0 && 'It contains no resources, so the state of all objects is unknown.',
    notChecked.length > 0 && `The bundle lacks ${plural(notChecked.length, 'input')} that checks need.`,
    totals.unexplained.count > 0 &&
      `No rule explains ${describeTotal(totals.unexplained, 'error pattern')}: start there.`,
  ];
  return {
    title: isLittle ? `${nothing}, but little could be checked` : nothing,
    text: ['That does not prove that the system is healthy.', checked, ...doubts].filter(Boolean).join(' '),
  };
}
