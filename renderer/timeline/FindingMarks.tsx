import type { ReactNode } from 'react';
import type { Finding, TimeRange } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, Menu, MenuItem, SeverityIcon } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { navigate } from '../navigation/history.ts';
import { toFinding } from '../navigation/location.ts';
import { isWithin, shareOf } from './range.ts';

const MARK_WIDTH = 36;

/** Each finding where it was first seen, or else last seen. Those that would overlap share a mark. */
export function FindingMarks({ bundle, range, width }: { bundle: string; range: TimeRange; width: number }): ReactNode {
  const findings = useApi('getDiagnosis', { bundle }).data?.findings ?? [];
  const marks: { x: number; first: Finding; items: { finding: Finding; when: string }[] }[] = [];
  for (const finding of findings) {
    const time = [finding.firstSeen, finding.lastSeen].find((seen) => seen && isWithin(Date.parse(seen), range));
    if (!time) continue;
    const x = shareOf(Date.parse(time), range) * width;
    const item = { finding, when: `${time === finding.firstSeen ? 'first' : 'last'} seen ${formatTime(time)}` };
    const near = marks.find((mark) => Math.abs(mark.x - x) < MARK_WIDTH);
    if (near) near.items.push(item);
    else marks.push({ x, first: finding, items: [item] });
  }
  return marks
    .toSorted((a, b) => a.x - b.x)
    .map(({ x, first, items }) => (
      <Menu
        key={first.id}
        trigger={
          <Button
            variant="quiet"
            size="small"
            className="timeline-finding"
            style={{ left: x }}
            aria-label={`${plural(items.length, 'finding')}: ${first.title}`}
          >
            <SeverityIcon severity={first.severity} muted={first.state === 'resolved'} />
            {items.length > 1 && items.length}
          </Button>
        }
      >
        {items.map(({ finding, when }) => (
          <MenuItem key={finding.id} onAction={() => navigate(toFinding(bundle, finding.id))}>
            {`${finding.title} · ${when}`}
          </MenuItem>
        ))}
      </Menu>
    ));
}
