import { Ban, Check, History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Note, SeenBefore, StoredBundle, UserVerdict } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Badge, Button, Link, Section } from '../components/index.ts';
import { toFinding, toPattern, toUnexplained } from '../navigation/location.ts';
import { ANNOTATED } from './actions.tsx';
import { NoteCard, NoteForm } from './notes.tsx';
import { promptForText } from './TextPrompt.tsx';

/** `about` is the id of a finding or an unexplained pattern, which `isUnlisted` if only a complaint brought it up. */
type Props = { bundle: StoredBundle; about: string; isUnlisted?: boolean };

const useVerdict = ({ bundle, about }: Props): UserVerdict | undefined =>
  useApi('getAnnotations', { bundle: bundle.id }).data?.verdicts.find((it) => it.about === about);
const isInherited = ({ writtenOn }: Note | UserVerdict, about: string): boolean =>
  writtenOn?.successors.includes(about) ?? false;
const useEarlierVerdicts = ({ bundle, about }: Props): UserVerdict[] =>
  useApi('getAnnotations', { bundle: bundle.id }).data?.verdicts.filter((it) => isInherited(it, about)) ?? [];
const useSeenBefore = ({ bundle, about, isUnlisted }: Props): SeenBefore[] =>
  useApi('getSeenBefore', { bundle: bundle.id, ...(isUnlisted && { pattern: about }) }).data?.[about] ?? [];

/** "By you" tells it from the rule's own confidence, which may also read "confirmed". */
function VerdictBadge({ verdict }: Pick<UserVerdict, 'verdict'>): ReactNode {
  return verdict === 'confirmed' ? (
    <Badge tone="ok" icon={Check}>
      Confirmed by you
    </Badge>
  ) : (
    <Badge icon={Ban}>Dismissed</Badge>
  );
}

/** Names the finding or pattern that a note or verdict was written on, where the latest analysis lacks it. */
export function EarlierTitle({ writtenOn }: Pick<Note, 'writtenOn'>): ReactNode {
  if (!writtenOn) return null;
  const what = writtenOn.title === null ? 'a finding or pattern' : `“${writtenOn.title}”`;
  const gone = writtenOn.rule === null ? 'No longer listed' : 'No longer found';
  const text = writtenOn.successors.length > 0 ? `On the earlier ${what}` : `${gone}: ${what}`;
  return (
    <span className="muted" title={text}>
      {text}
    </span>
  );
}

/** `children` say what the verdict is on. */
export function VerdictCard({
  bundle,
  given,
  children,
}: {
  bundle: string;
  given: UserVerdict;
  children: ReactNode;
}): ReactNode {
  const set = useApiMutation('setVerdict', ANNOTATED);
  return (
    <div className="card history-card">
      <div className="row">
        <VerdictBadge verdict={given.verdict} />
        <div className="grow">{children}</div>
        <Button variant="quiet" size="small" onPress={() => set.mutate({ bundle, about: given.about, verdict: null })}>
          Remove verdict
        </Button>
      </div>
      {given.reason && <p className="history-text">{given.reason}</p>}
    </div>
  );
}

export function HistoryBadges({ compact, ...props }: Props & { compact: boolean }): ReactNode {
  const verdict = useVerdict(props);
  const hasEarlier = useEarlierVerdicts(props).length > 0;
  const [seen] = useSeenBefore(props);
  return (
    <>
      {verdict && <VerdictBadge verdict={verdict.verdict} />}
      {!verdict && hasEarlier && <Badge icon={History}>Earlier verdict</Badge>}
      {seen && (
        <Badge tone="accent" icon={History} title={seen.resolution || seen.conclusion?.title}>
          {compact ? 'Seen before' : `Seen before in case ${seen.caseId}`}
        </Badge>
      )}
    </>
  );
}

function SeenCard({ seen }: { seen: SeenBefore }): ReactNode {
  const { caseId, customer, resolution, bundle, ref, title, exact, verdict, unlisted, conclusion } = seen;
  const toUnexplainedThere = unlisted ? toPattern : toUnexplained;
  return (
    <div className="card history-card">
      <div className="row wrap">
        <Link to={(title === null ? toUnexplainedThere : toFinding)(bundle, ref)}>Case {caseId}</Link>
        <span className="muted">{[customer, seen.bundleName].filter(Boolean).join(' · ')}</span>
        {verdict && <VerdictBadge verdict={verdict} />}
      </div>
      {!exact && <p className="muted prose">The same rule on another subject: {title}</p>}
      {conclusion && (
        <p className="history-text">
          <strong>The engineer concluded:</strong>{' '}
          <Link to={toFinding(conclusion.bundle, conclusion.ref)}>{conclusion.title}</Link>
          {conclusion.cause && `\n${conclusion.cause}`}
        </p>
      )}
      {resolution ? (
        <p className="history-text">
          <strong>Case resolution:</strong> {resolution}
        </p>
      ) : (
        <p className="muted">No resolution was recorded.</p>
      )}
    </div>
  );
}

function VerdictRow(props: Props): ReactNode {
  const current = useVerdict(props);
  const set = useApiMutation('setVerdict', ANNOTATED);
  const target = { bundle: props.bundle.id, about: props.about };
  const dismiss = (): void =>
    promptForText({
      title: 'Dismiss',
      label: 'Why is it wrong or not relevant?',
      action: 'Dismiss',
      save: (reason) => set.mutateAsync({ ...target, verdict: 'dismissed', reason }),
    });
  return (
    <div className="row">
      {current && <VerdictBadge verdict={current.verdict} />}
      {current?.reason && <p className="history-text">{current.reason}</p>}
      {/* One button for both states, so that the keyboard focus stays on it. */}
      <Button
        variant={current ? 'quiet' : 'default'}
        icon={current ? undefined : Check}
        onPress={() => set.mutate({ ...target, verdict: current ? null : 'confirmed' })}
      >
        {current ? 'Undo verdict' : 'Confirm'}
      </Button>
      {!current && (
        <Button icon={Ban} onPress={dismiss}>
          Dismiss…
        </Button>
      )}
    </div>
  );
}

export function HistoryPanels(props: Props): ReactNode {
  const { bundle, about } = props;
  const seen = useSeenBefore(props);
  const earlier = useEarlierVerdicts(props);
  const notes = useApi('getAnnotations', { bundle: bundle.id }).data?.notes.filter(
    (note) => note.about === about || isInherited(note, about),
  );
  return (
    <>
      {seen.length > 0 && (
        <Section title="Seen before">
          {seen.map((it) => (
            <SeenCard key={it.caseId} seen={it} />
          ))}
          {seen[0] && seen[0].cases > seen.length && (
            <p className="muted">
              These are the closest {seen.length} of {seen[0].cases} cases.
            </p>
          )}
        </Section>
      )}
      <Section title="Your verdict and notes">
        <VerdictRow {...props} />
        {earlier.map((given) => (
          <VerdictCard key={given.about} bundle={bundle.id} given={given}>
            <EarlierTitle writtenOn={given.writtenOn} />
            <span className="muted">. It is not a verdict on this finding.</span>
          </VerdictCard>
        ))}
        {notes?.map((note) => (
          <NoteCard key={note.id} bundle={bundle.id} note={note}>
            <EarlierTitle writtenOn={note.writtenOn} />
          </NoteCard>
        ))}
        <NoteForm bundle={bundle.id} about={about} />
      </Section>
    </>
  );
}
