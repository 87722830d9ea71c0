import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { CountRow } from '../../engine/api/index.ts';
import { formatCompact, formatCount, plural } from '../format/numbers.ts';
import { formatDate, formatTime } from '../format/time.ts';
import { useSize } from '../state/size.ts';

interface HourChartProps {
  rows: CountRow[];
  chosen: string | null | undefined;
  onChoose: (hour: string) => void;
}

const [LEAST_BAR, WIDEST_BAR, AXIS, LABEL_ROOM] = [4, 56, 64, 52];

function describe({ value, count, hours = 1 }: CountRow): string {
  const start = formatTime(value, 'minute');
  return hours > 1 ? `No lines for ${formatCount(hours)} hours from ${start}` : `${start}: ${plural(count, 'line')}`;
}

/** Each day's date, and as many hours between as there is room for. */
function labelsOf(rows: CountRow[], barWidth: number): Map<number, string> {
  const step = [1, 2, 3, 6, 12].find((hours) => hours * barWidth >= LABEL_ROOM) ?? 24;
  const labels = new Map<number, string>();
  const dayOf = (at: number): string => rows[at]?.value.slice(0, 10) ?? '';
  const room = Math.ceil(LABEL_ROOM / barWidth);
  const isNewDay = (at: number): boolean =>
    rows[at]?.hours === 1 && (dayOf(at) !== dayOf(at - 1) || rows[at - 1]?.hours !== 1);
  let free = 0;
  for (const [at, { value, hours }] of rows.entries()) {
    if (at < free || hours !== 1) continue;
    const isBeforeDay = Array.from({ length: room - 1 }, (_, ahead) => at + 1 + ahead).some(isNewDay);
    const clock = value.slice(11, 16);
    if (isNewDay(at)) labels.set(at, `${clock}\n${formatDate(value).replace(/ \d+$/, '')}`);
    else if (Number(clock.slice(0, 2)) % step === 0 && !isBeforeDay) labels.set(at, clock);
    if (labels.has(at)) free = at + room;
  }
  return labels;
}

/** A bar for each hour. It is one tab stop, and the arrow keys move between the hours that have lines. */
export function HourChart({ rows, chosen, onChoose }: HourChartProps): ReactNode {
  const [measure, { width }] = useSize();
  const [pointed, setPointed] = useState<CountRow | null>(null);
  const peak = rows.reduce((most, row) => (row.count > most.count ? row : most));
  const barWidth = Math.min(WIDEST_BAR, Math.max(LEAST_BAR, (width - AXIS - LABEL_ROOM) / rows.length));
  const labels = labelsOf(rows, barWidth);
  const current = rows.find(({ value }) => value === chosen);

  function move(event: KeyboardEvent<HTMLButtonElement>): void {
    const bars = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])];
    const at = bars.indexOf(event.currentTarget);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: bars.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    bars[to]?.focus();
  }

  return (
    <div ref={measure} className="search-hours">
      <p className="small muted numeric">
        {pointed || current ? describe((pointed ?? current) as CountRow) : `Most in one hour, ${describe(peak)}`}
      </p>
      <div className="search-hours-plot">
        <div className="search-hours-scale small muted numeric" aria-hidden>
          <span>{formatCompact(peak.count)}</span>
          <span>0</span>
        </div>
        <div
          className="search-hours-bars"
          role="toolbar"
          aria-label="Lines by hour"
          onPointerLeave={() => setPointed(null)}
        >
          {rows.map((row, at) => {
            const shared = {
              style: { width: barWidth },
              onPointerEnter: () => setPointed(row),
              'data-label': labels.get(at),
            };
            if (row.count === 0) return <span key={row.value} {...shared} data-gap={row.hours !== 1} />;
            return (
              <button
                key={row.value}
                {...shared}
                type="button"
                tabIndex={row === (current ?? peak) ? 0 : -1}
                aria-label={describe(row)}
                aria-pressed={row === current}
                onClick={() => onChoose(row.value)}
                onFocus={() => setPointed(row)}
                onBlur={() => setPointed(null)}
                onKeyDown={move}
              >
                <span style={{ height: `${(100 * row.count) / peak.count}%` }} />
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
