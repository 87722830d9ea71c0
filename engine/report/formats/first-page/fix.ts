import { type Finding, RISKS } from '../../../model/index.ts';
import type { CauseTree } from '../outline.ts';
import { stepRuns } from '../routes.ts';
import { counted, oneLine, platformNote, ROUTES_NOTE } from '../wording.ts';
import { type Block, fitted, listed, said } from './blocks.ts';

const ROUTES_NAMED = 4;
const WORST = {
  'read-only': 'None of them changes anything.',
  changes: 'Some make changes.',
  disruptive: 'Some are disruptive.',
  destructive: 'Some destroy data.',
};

/** Who answers for the steps, where it is not Bundlescope. */
function authorOf({ engineer, pack }: Finding): Block[] {
  if (engineer?.wrote) return said('The engineer wrote these steps. Bundlescope has not checked them.', 'warning');
  return said(pack !== null && `The author of the pack ${fitted(pack, 1, 14)} wrote these steps.`, 'warning');
}

function procedure(finding: Finding, type: 'step' | 'plan'): Block[] {
  return stepRuns(finding.steps).flatMap(({ opensChoice, heading, steps }): Block[] => [
    ...said(opensChoice && ROUTES_NOTE, 'warning'),
    ...(heading ? [{ type: 'route' as const, text: heading }] : []),
    ...steps.map(({ number, step }) => ({ type, number, step })),
  ]);
}

const lead = (finding: Finding): Block[] => [...authorOf(finding), ...said(oneLine(platformNote(finding)))];

/** Every step with its command. Commands are given for all steps or for none, so nobody is left halfway. */
export function wholeFix({ finding }: CauseTree): Block[] {
  if (finding.steps.length === 0) return said('No steps are given for this.');
  return [...lead(finding), ...procedure(finding, 'step')];
}

/** Every step in its whole words, which hold its warnings, after all that must come before it. */
export function fixInWords({ finding, number }: CauseTree): Block[] {
  const pointer = `Follow finding ${number} in the appendix, which has the commands.`;
  return [...lead(finding), ...procedure(finding, 'plan'), ...said(pointer, 'warning')];
}

/** How many steps everyone takes before any choice of route. */
export function openingSteps({ finding: { steps } }: CauseTree): number {
  return steps.findIndex(({ route }, index) => route !== null || index === steps.length - 1);
}

function sizeOf({ steps }: Finding): string {
  const worst = RISKS.findLast((risk) => steps.some((it) => it.risk === risk && !it.unchecked));
  return `The fix has ${counted(steps.length, 'step')} in all.${worst ? ` ${WORST[worst]}` : ''}`;
}

const pointerTo = (number: number): string =>
  `Follow the steps in order, with their warnings, from finding ${number} in the appendix.`;

/** How risky it is, the first `count` steps in words, and the choices that follow. */
export function fixInOutline({ finding, number }: CauseTree, count: number): Block[] {
  const routes = [...new Set(finding.steps.flatMap(({ route }) => route ?? []))];
  return [
    ...authorOf(finding),
    ...said(sizeOf(finding) + (count > 0 ? ' It begins:' : '')),
    ...procedure(finding, 'plan').slice(0, count),
    ...said(routes.length > 1 && 'It offers these alternatives. Follow only one:'),
    ...listed(routes.length > 1 ? routes : [], ROUTES_NAMED),
    ...said(pointerTo(number), 'warning'),
  ];
}

export function fixByPointer({ finding, number }: CauseTree): Block[] {
  return [...authorOf(finding), ...said(`${sizeOf(finding)} ${pointerTo(number)}`)];
}
