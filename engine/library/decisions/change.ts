import { dismissedIds, UserError } from '../../model/index.ts';
import { indexFindings } from '../analysis-rows.ts';
import { addNote, annotationsOf, clearVerdict, moveNotes } from '../annotations.ts';
import { analysisOf, diagnosisOf } from '../bundles.ts';
import type { Library } from '../library.ts';
import { MARKS, recordRemoval, versionOf } from '../removals.ts';
import { targetsOf } from './overlay.ts';
import { decisionsOf, dropOwnFinding, ownEditsOf, putDecision, putOwnFinding, withdraw } from './store.ts';
import type { OwnFinding } from './types.ts';

/** The library's row, its search and "seen before" change in the same transaction. */
function decide(library: Library, bundle: string, change: () => void): void {
  library.write(() => {
    change();
    indexFindings(library, analysisOf(library, bundle));
  });
}

export function saveOwnFinding(library: Library, bundle: string, finding: OwnFinding): void {
  decide(library, bundle, () => {
    const before = decisionsOf(library, bundle).ownFindings.filter(({ id }) => id === finding.id);
    const replaced = before.map(versionOf).filter((it) => it !== versionOf(finding));
    putOwnFinding(library, bundle, finding, [...ownEditsOf(library, bundle, finding.id), ...replaced]);
  });
}

export function removeOwnFinding(library: Library, bundle: string, finding: OwnFinding): void {
  const { id, title } = finding;
  decide(library, bundle, () => {
    const marks = [...ownEditsOf(library, bundle, id), versionOf(finding)].map((it) => MARKS.ownFinding(finding, it));
    recordRemoval(library, bundle, marks);
    const onIt = decisionsOf(library, bundle).decisions.filter(({ about }) => about === id);
    withdraw(library, bundle, onIt);
    const given = annotationsOf(library, bundle).verdicts.find(({ about }) => about === id);
    if (given?.reason)
      addNote(library, bundle, { about: null, text: `"${title}" was ${given.verdict}: ${given.reason}` });
    clearVerdict(library, bundle, id);
    moveNotes(library, bundle, id, null);
    dropOwnFinding(library, bundle, id);
  });
}

export function setHeadline(library: Library, bundle: string, about: string | null): void {
  decide(library, bundle, () => {
    if (about !== null && dismissedIds(annotationsOf(library, bundle).verdicts).has(about))
      throw new UserError('That finding is dismissed: undo the verdict before you make it the headline.');
    const chosen = decisionsOf(library, bundle).decisions.filter(({ kind }) => kind === 'headline');
    if (chosen.some((it) => it.about === about)) return;
    withdraw(library, bundle, chosen);
    if (about !== null) putDecision(library, bundle, { kind: 'headline', about });
  });
}

export function detach(library: Library, bundle: string, about: string): void {
  decide(library, bundle, () => {
    if (!analysisOf(library, bundle).findings.find(({ id }) => id === about)?.causedBy)
      throw new UserError('That finding is not a symptom of another, so there is nothing to detach it from.');
    putDecision(library, bundle, { kind: 'detached', about });
  });
}

/** `about` may also be the id of a finding that is no longer found. */
export function reattach(library: Library, bundle: string, about: string): void {
  decide(library, bundle, () => {
    const { findings } = diagnosisOf(library, bundle);
    const standing = decisionsOf(library, bundle).decisions.filter(
      (it) => it.kind === 'detached' && [it.about, ...targetsOf(it, findings)].includes(about),
    );
    if (standing.length === 0) {
      const { headline, detachedFrom } = findings.find(({ id }) => id === about)?.engineer ?? {};
      throw new UserError(
        headline && detachedFrom
          ? 'That symptom is listed separately because it is the headline: undo that choice instead.'
          : 'That finding was not detached.',
      );
    }
    withdraw(library, bundle, standing);
    // Where the symptom has been split since, its other parts stay detached.
    for (const other of standing.filter((it) => it.about !== about).flatMap((it) => targetsOf(it, findings)))
      if (other !== about) putDecision(library, bundle, { kind: 'detached', about: other });
  });
}
