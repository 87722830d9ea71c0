import type { ReactNode } from 'react';
import type { Decision, Note, StoredBundle } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Badge, Button, Link, Loaded } from '../components/index.ts';
import { OwnFindingButtons, WriteFindingButton } from '../diagnosis/Decisions.tsx';
import type { TabProps } from '../extension.ts';
import { toFinding, toUnexplained } from '../navigation/location.ts';
import { editCase } from './CaseDialog.tsx';
import { EarlierTitle, VerdictCard } from './FindingHistory.tsx';
import { NoteCard, NoteForm } from './notes.tsx';
import { Part } from './Part.tsx';
import { PinCard } from './pins.tsx';

function CaseCard({ bundle: { id, caseId } }: { bundle: StoredBundle }): ReactNode {
  const details = useApi('listCases', {}).data?.find((it) => it.id === caseId);
  return (
    <div className="card history-card">
      <div className="row">
        <p className="grow">
          {caseId === null ? (
            <span className="muted">This bundle is not in a case.</span>
          ) : (
            <strong>Case {caseId}</strong>
          )}{' '}
          {details?.customer}
        </p>
        <Button size="small" onPress={() => editCase({ bundle: id, caseId })}>
          {caseId === null ? 'Choose a case' : 'Edit case'}
        </Button>
      </div>
      {details?.notes && <p className="history-text">{details.notes}</p>}
      {details?.resolution && (
        <p className="history-text">
          <strong>Case resolution:</strong> {details.resolution}
        </p>
      )}
    </div>
  );
}

function LinkTo({ bundle, about }: { bundle: string; about: string }): ReactNode {
  const report = useApi('getDiagnosis', { bundle }).data;
  const finding = report?.findings.find(({ id }) => id === about);
  const pattern = report?.unexplained.find(({ id }) => id === about);
  if (finding) return <Link to={toFinding(bundle, about)}>{finding.title}</Link>;
  return pattern && <Link to={toUnexplained(bundle, about)}>{pattern.text ?? pattern.pattern}</Link>;
}

function About({ bundle, about, writtenOn }: { bundle: string } & Pick<Note, 'about' | 'writtenOn'>): ReactNode {
  if (!writtenOn) return about && <LinkTo bundle={bundle} about={about} />;
  return (
    <>
      <EarlierTitle writtenOn={writtenOn} />
      {writtenOn.successors.map((id) => (
        <div key={id} className="truncate">
          <span className="muted">Now</span> <LinkTo bundle={bundle} about={id} />
        </div>
      ))}
    </>
  );
}

function DecisionCard({ bundle, decision }: { bundle: string; decision: Decision }): ReactNode {
  const { kind, about, writtenOn } = decision;
  const [setHeadline, setDetached] = [useApiMutation('setHeadline'), useApiMutation('setDetached')];
  const undo = (): void =>
    kind === 'headline'
      ? setHeadline.mutate({ bundle, finding: null })
      : setDetached.mutate({ bundle, finding: about, detached: false });
  return (
    <div className="card history-card">
      <div className="row">
        <Badge tone={kind === 'headline' ? 'accent' : 'neutral'}>{kind === 'headline' ? 'Headline' : 'Detached'}</Badge>
        <div className="grow">
          <About bundle={bundle} about={about} writtenOn={writtenOn} />
        </div>
        <Button variant="quiet" size="small" onPress={undo}>
          Undo
        </Button>
      </div>
    </div>
  );
}

function Conclusion({ bundle }: { bundle: string }): ReactNode {
  const { ownFindings = [], decisions = [] } = useApi('getDecisions', { bundle }).data ?? {};
  return (
    <Part title="Your conclusion">
      {decisions.map((it) => (
        <DecisionCard key={it.kind + it.about} bundle={bundle} decision={it} />
      ))}
      {ownFindings.map((own) => (
        <div key={own.id} className="card history-card">
          <div className="row">
            <Badge>Your own finding</Badge>
            <div className="grow">
              <LinkTo bundle={bundle} about={own.id} />
            </div>
            <OwnFindingButtons bundle={bundle} own={own} />
          </div>
        </div>
      ))}
      <div className="row">
        <WriteFindingButton bundle={bundle} />
        <span className="muted">It cites your pinned lines, and comes first in every report.</span>
      </div>
    </Part>
  );
}

export function NotesTab({ bundle }: TabProps): ReactNode {
  const { id } = bundle;
  return (
    <Loaded query={useApi('getAnnotations', { bundle: id })}>
      {({ notes, pins, verdicts }) => (
        <div className="scroll">
          <div className="page">
            <Part title="Case">
              <CaseCard bundle={bundle} />
            </Part>
            <Conclusion bundle={id} />
            <Part title="Notes">
              {notes.map((note) => (
                <NoteCard key={note.id} bundle={id} note={note}>
                  <About bundle={id} about={note.about} writtenOn={note.writtenOn} />
                </NoteCard>
              ))}
              <NoteForm bundle={id} />
            </Part>
            <Part title="Pinned lines">
              {pins.length === 0 && (
                <p className="muted">Pin a line from any evidence or file, and reports include it.</p>
              )}
              {pins.map((pin) => (
                <PinCard key={`${pin.file}:${pin.line}`} bundle={id} pin={pin} />
              ))}
            </Part>
            {verdicts.length > 0 && (
              <Part title="Verdicts">
                {verdicts.map((given) => (
                  <VerdictCard key={given.about} bundle={id} given={given}>
                    <About bundle={id} about={given.about} writtenOn={given.writtenOn} />
                  </VerdictCard>
                ))}
              </Part>
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}
