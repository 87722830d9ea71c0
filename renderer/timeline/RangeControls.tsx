import { CalendarRange, ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ReadRange, readRange, type TimeRange } from '../../engine/api/index.ts';
import { withTimesInUtc } from '../api/log-times.ts';
import { IconButton, Menu, MenuItem, TextField, toastError } from '../components/index.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { moved, setRange, zoomed } from './range.ts';

const HOUR = 3_600_000;
const PRESETS = {
  'Last 15 minutes': HOUR / 4,
  'Last hour': HOUR,
  'Last 24 hours': 24 * HOUR,
  'Last 7 days': 168 * HOUR,
};
const STEPS = [
  { label: 'Earlier', keys: '[', icon: ChevronLeft, change: (range: TimeRange) => moved(range, -1) },
  { label: 'Later', keys: ']', icon: ChevronRight, change: (range: TimeRange) => moved(range, 1) },
  { label: 'Zoom in', keys: '=', icon: ZoomIn, change: (range: TimeRange) => zoomed(range, 1 / 3) },
  { label: 'Zoom out', keys: '-', icon: ZoomOut, change: (range: TimeRange) => zoomed(range, 3) },
];

function Step({ step: { change, ...look }, range }: { step: (typeof STEPS)[number]; range: TimeRange }): ReactNode {
  const run = (): void => setRange(change(range));
  useShortcut({ keys: look.keys, label: look.label, group: 'Timeline' }, run);
  return <IconButton {...look} repeats onPress={run} />;
}

type TypedRange = Partial<Record<keyof TimeRange, string>> & Pick<ReadRange, 'refusal'>;

interface Props extends Record<'range' | 'whole', TimeRange> {
  bundle: string;
}

/** What was typed in one field is kept until both make a range. */
function TimeFields({ bundle, range, whole }: Props): ReactNode {
  const [draft, setDraft] = useState<TypedRange>({});
  const [shown, setShown] = useState(range);
  if (shown.from !== range.from || shown.to !== range.to) {
    setShown(range);
    setDraft({});
  }
  async function read(): Promise<void> {
    if (!draft.from && !draft.to) return setDraft({});
    const utc = await withTimesInUtc(bundle, draft);
    if (!utc) return;
    const typed = { from: utc.from || range.from, to: utc.to || range.to };
    // Two times of day are those nearest to the range in view.
    const { from, to, refusal } = readRange(typed, Math.min(range.from + 11 * HOUR, whole.to));
    if (from === undefined || to === undefined) return setDraft((now) => ({ ...now, refusal }));
    setDraft({});
    setRange({ from, to });
  }
  const apply = (): void => void read().catch(toastError);
  const field = (end: keyof TimeRange, label: string): ReactNode => (
    <TextField
      label={label}
      hideLabel
      className="timeline-time"
      value={draft[end] ?? new Date(range[end]).toISOString().slice(0, 19).replace('T', ' ')}
      error={draft.refusal?.end === end ? draft.refusal.text : undefined}
      onChange={(text) => setDraft({ ...draft, [end]: text, refusal: undefined })}
      onSubmit={apply}
      onBlur={apply}
    />
  );
  return (
    <>
      {field('from', 'From (UTC)')}
      <span className="muted">to</span>
      {field('to', 'To (UTC)')}
    </>
  );
}

export function RangeControls({ bundle, range, whole, usual }: Props & { usual: TimeRange }): ReactNode {
  return (
    <div className="row timeline-range">
      <TimeFields bundle={bundle} range={range} whole={whole} />
      <span className="muted">UTC</span>
      <Menu trigger={<IconButton icon={CalendarRange} label="Choose a range" />}>
        {Object.entries(PRESETS).map(([label, width]) => (
          <MenuItem key={label} onAction={() => setRange({ from: usual.to - width, to: usual.to })}>
            {label}
          </MenuItem>
        ))}
        <MenuItem onAction={() => setRange(usual)}>Most of the lines</MenuItem>
        <MenuItem onAction={() => setRange(whole)}>Everything</MenuItem>
      </Menu>
      {STEPS.map((step) => (
        <Step key={step.label} step={step} range={range} />
      ))}
    </div>
  );
}
