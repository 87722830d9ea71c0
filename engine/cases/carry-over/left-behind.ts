import { annotationsOf } from '../../library/annotations.ts';
import { diagnosisOf } from '../../library/bundles.ts';
import { decisionsOf } from '../../library/decisions/store.ts';
import type { Library } from '../../library/library.ts';

function lapsedOf(library: Library, bundle: string): string[] {
  if (decisionsOf(library, bundle).decisions.length === 0) return [];
  return (diagnosisOf(library, bundle).lapsedDecisions ?? []).map(({ kind, title }) => {
    const what = `${title === null ? 'A finding' : `"${title}"`}, which you ${kind === 'headline' ? 'made the headline' : 'detached'},`;
    const meanwhile =
      kind === 'headline' ? ' Until then, or until you choose another, the ranking decides the headline.' : '';
    return `${what} is no longer found in bundle ${bundle}. Your decision applies again if it returns.${meanwhile}`;
  });
}

/** A sentence for each finding or pattern that has a note, verdict or decision, and that nothing stands for now. */
export function leftBehindOf(library: Library, bundle: string): string[] {
  const { notes, verdicts } = annotationsOf(library, bundle);
  const sentences = [...notes, ...verdicts].flatMap(({ about, writtenOn }) => {
    if (!writtenOn || writtenOn.successors.length > 0) return [];
    const what = writtenOn.title === null ? `The finding or pattern ${about}` : `"${writtenOn.title}"`;
    // Its lines may be there still, and count as no error.
    return `${what} is no longer ${writtenOn.rule === null ? 'listed' : 'found'} in bundle ${bundle}. What you wrote on it is kept: see the Notes tab, or "bundlescope history ${bundle}".`;
  });
  return [...new Set([...lapsedOf(library, bundle), ...sentences])];
}
