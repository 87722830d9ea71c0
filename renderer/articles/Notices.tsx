import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArticlesAdded } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, Callout, IconButton, ProgressBar, toastError } from '../components/index.ts';
import { FirstFew } from '../diagnosis/lists.tsx';
import { plural } from '../format/numbers.ts';
import { reanalyze } from '../history/actions.tsx';
import { host } from '../host/index.ts';
import { useStore } from '../state/store.ts';
import { adding, describeAdded } from './actions.tsx';

function Progress(): ReactNode {
  const { data } = useApi('getArticleProgress', {}, { poll: () => 300 });
  const stop = (): void => void host.call('cancelAddArticles', {}).catch(toastError);
  return (
    <Callout
      action={
        <Button size="small" onPress={stop}>
          Stop
        </Button>
      }
    >
      <div className="stack">
        Reading articles: {plural(data?.files ?? 0, 'file')} so far.
        <ProgressBar label="Reading articles" fraction={data?.fraction ?? null} />
      </div>
    </Callout>
  );
}

function Outcome({ result }: { result: ArticlesAdded }): ReactNode {
  const { problems, passedOver, remarks } = result;
  return (
    <Callout
      tone={problems.length > 0 ? 'warning' : 'ok'}
      action={<IconButton icon={X} label="Close this message" onPress={() => adding.set(null)} />}
    >
      <div className="stack">
        <p>
          <strong>{describeAdded(result)}</strong>
          {passedOver > 0 && ` ${plural(passedOver, 'file')} skipped: pictures, styles, scripts and similar files.`}
          {problems.length > 0 && ` ${plural(problems.length, 'file')} cannot match any log line:`}
        </p>
        {problems.length + remarks.length > 0 && (
          <FirstFew items={[...problems.map(({ file, reason }) => `${file}: ${reason}`), ...remarks]} first={3}>
            {(line) => <span className="prose small">{line}</span>}
          </FirstFew>
        )}
      </div>
    </Callout>
  );
}

/** What is being added or has just been, and the bundles that have not met it yet. */
export function Notices(): ReactNode {
  const state = useStore(adding);
  const stale = useApi('queryLibrary', { outOfDate: true }).data?.bundles.filter(({ damage }) => !damage) ?? [];
  if (state === null && stale.length === 0) return null;
  return (
    <div className="articles-notices stack" aria-live="polite">
      {state === 'under way' ? <Progress /> : state && <Outcome result={state} />}
      {state !== 'under way' && stale.length > 0 && (
        <Callout
          tone="accent"
          action={
            <Button size="small" onPress={() => void reanalyze(stale).catch(toastError)}>
              Reanalyse {plural(stale.length, 'bundle')}
            </Button>
          }
        >
          Stored bundles keep their old diagnosis until they are reanalysed. Notes, pins and verdicts stay.
        </Callout>
      )}
    </div>
  );
}
