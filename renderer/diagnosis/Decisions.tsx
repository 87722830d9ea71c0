import { Flag, FlagOff, Link2, Pencil, PenLine, Trash2, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding, OwnFinding, Report } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Button, Callout, confirm, Link } from '../components/index.ts';
import { toBundle } from '../navigation/location.ts';
import type { Judged } from './outline.ts';
import { writeFinding } from './OwnFindingDialog.tsx';

export function WriteFindingButton({ bundle }: { bundle: string }): ReactNode {
  return (
    <Button size="small" icon={PenLine} onPress={() => writeFinding(bundle)}>
      Write a finding…
    </Button>
  );
}

export function OwnFindingButtons({ bundle, own }: { bundle: string; own: OwnFinding }): ReactNode {
  const remove = useApiMutation('removeOwnFinding');
  async function ask(): Promise<void> {
    const body = <p>“{own.title}” will be deleted permanently, with its steps. Your pins and notes stay.</p>;
    if (await confirm({ title: 'Delete your finding?', body, action: 'Delete', danger: true }))
      remove.mutate({ bundle, finding: own.id });
  }
  return (
    <>
      <Button size="small" icon={Pencil} onPress={() => writeFinding(bundle, own)}>
        Edit…
      </Button>
      <Button size="small" icon={Trash2} onPress={() => void ask()}>
        Delete…
      </Button>
    </>
  );
}

/** Each button serves both ways, so that the keyboard focus stays on it. */
export function DecisionButtons({ report, finding }: { report: Judged; finding: Finding }): ReactNode {
  const bundle = report.bundle.id;
  const { id, causedBy, engineer: { headline, detachedFrom } = {} } = finding;
  const own = useApi('getDecisions', { bundle }).data?.ownFindings.find((it) => it.id === id);
  const [setHeadline, setDetached] = [useApiMutation('setHeadline'), useApiMutation('setDetached')];
  return (
    <div className="row wrap">
      {(headline || !report.dismissed.has(id)) && (
        <Button
          size="small"
          icon={headline ? FlagOff : Flag}
          onPress={() => setHeadline.mutate({ bundle, finding: headline ? null : id })}
        >
          {headline ? 'Undo the headline' : 'Make it the headline'}
        </Button>
      )}
      {!headline && (causedBy ?? detachedFrom) && (
        <Button
          size="small"
          icon={detachedFrom ? Link2 : Unlink}
          onPress={() => setDetached.mutate({ bundle, finding: id, detached: !detachedFrom })}
        >
          {detachedFrom ? 'Put it back under its cause' : 'Detach from its cause'}
        </Button>
      )}
      {own && <OwnFindingButtons bundle={bundle} own={own} />}
    </div>
  );
}

export function LapsedHeadline({ report: { bundle, lapsedDecisions } }: { report: Report }): ReactNode {
  const lapsed = lapsedDecisions?.find(({ kind }) => kind === 'headline');
  return (
    lapsed && (
      <Callout tone="warning">
        The headline that you chose{lapsed.title && `, “${lapsed.title}”,`} is no longer found. Choose another, or undo
        the choice in <Link to={toBundle(bundle.id, 'notes')}>Notes</Link>.
      </Callout>
    )
  );
}
