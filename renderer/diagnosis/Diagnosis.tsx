import { Crosshair, X } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Focus, Report, StoredBundle, UserVerdict } from '../../engine/api/index.ts';
import { withSinceInUtc } from '../api/log-times.ts';
import { useApi } from '../api/queries.ts';
import { MatchDetail } from '../articles/Match.tsx';
import { IconButton, Link, Loaded, SplitPane, TextField, toastError } from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { setParams } from '../navigation/history.ts';
import { toSearch } from '../navigation/location.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { useDebounced } from '../state/debounced.ts';
import { Alerts, NotChecked, UnexplainedDetail } from './context-views.tsx';
import { LapsedHeadline, WriteFindingButton } from './Decisions.tsx';
import { FindingDetail } from './FindingDetail.tsx';
import { FindingList } from './FindingList.tsx';
import { describeMatches, parseFocus } from './focus.ts';
import { type Entry, type Judged, keyOf, paramsOf, selectedEntry } from './outline.ts';
import { Overview } from './Overview.tsx';
import './diagnosis.css';
import './state.css';

function FocusBox({ text, focus, report }: { text: string; focus: Focus | undefined; report: Report }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useShortcut({ keys: '/', label: 'Describe the reported problem', group: 'Diagnosis' }, () => input.current?.select());
  const change = (focus: string): void => setParams({ ...paramsOf(null), focus }, { replace: true });
  const matches = text.trim() ? report.focus : undefined;
  const isMissed = matches?.findings.length === 0 && matches.unexplained.length === 0;
  const [missing] = matches?.missingWords ?? [];
  return (
    <div className="toolbar focus-box">
      <TextField
        className="grow"
        label="Focus on the reported problem"
        hideLabel
        icon={Crosshair}
        placeholder="Focus on a name, words or a time"
        inputRef={input}
        value={text}
        onChange={change}
        onSubmit={() => void withSinceInUtc(report.bundle.id, text).then((utc) => utc && change(utc), toastError)}
      >
        {text && <IconButton icon={X} label="Clear the focus" onPress={() => change('')} />}
      </TextField>
      <output className={`focus-result small ${isMissed ? 'text-warning' : 'muted'}`}>
        {matches && `${describeMatches(matches, focus?.since)} `}
        {missing && <Link to={toSearch(report.bundle.id, missing)}>Search the files for “{missing}”</Link>}
      </output>
    </div>
  );
}

function Detail({ bundle, report, entry }: { bundle: StoredBundle; report: Judged; entry: Entry }): ReactNode {
  if (entry.type === 'finding') return <FindingDetail bundle={bundle} report={report} finding={entry.finding} />;
  if (entry.type === 'unexplained')
    return <UnexplainedDetail bundle={bundle} report={report} unexplained={entry.unexplained} />;
  if (entry.type === 'article') return <MatchDetail report={report} article={entry.article} />;
  if (entry.view === 'alerts') return <Alerts report={report} />;
  if (entry.view === 'not-checked') return <NotChecked bundle={bundle.id} items={report.notChecked} />;
  return <Overview report={report} />;
}

interface PanesProps extends TabProps {
  focus: Focus | undefined;
  diagnosis: Report;
  verdicts: UserVerdict[] | undefined;
}

function Panes({ bundle, params, focus, diagnosis, verdicts }: PanesProps): ReactNode {
  const report = useMemo(() => {
    const dismissed = verdicts?.flatMap(({ about, verdict }) => (verdict === 'dismissed' ? about : []));
    return { ...diagnosis, dismissed: new Set(dismissed) };
  }, [diagnosis, verdicts]);
  // A finding stays open when it is dismissed, so that this can be taken back.
  const [dismissedAtFirst] = useState(report.dismissed);
  const entry = selectedEntry({ ...report, dismissed: dismissedAtFirst }, params);
  const detail = useRef<HTMLElement>(null);
  return (
    <SplitPane id="findings" label="list of findings" initial={320} min={240} max={640}>
      <>
        <FocusBox text={params.focus ?? ''} focus={focus} report={report} />
        <FindingList bundle={bundle} report={report} selected={keyOf(entry)} onOpen={() => detail.current?.focus()} />
        <div className="diagnosis-foot">
          <WriteFindingButton bundle={bundle.id} />
        </div>
      </>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
      <article key={keyOf(entry)} ref={detail} className="scroll" tabIndex={0} aria-label="Details">
        <div className="page">
          <LapsedHeadline report={report} />
          <Detail bundle={bundle} report={report} entry={entry} />
        </div>
      </article>
    </SplitPane>
  );
}

export function Diagnosis(props: TabProps): ReactNode {
  const { bundle, params } = props;
  const focus = parseFocus(useDebounced(params.focus ?? ''), bundle.collectedAt);
  const query = useApi('getDiagnosis', { bundle: bundle.id, focus }, { keepPrevious: true });
  const annotations = useApi('getAnnotations', { bundle: bundle.id });
  return (
    <Loaded query={query}>
      {(diagnosis) =>
        !annotations.isPending && (
          <Panes {...props} focus={focus} diagnosis={diagnosis} verdicts={annotations.data?.verdicts} />
        )
      }
    </Loaded>
  );
}
