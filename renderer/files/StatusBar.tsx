import type { ReactNode } from 'react';
import type { ListedFile } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { useSliced } from '../api/sliced.ts';
import { Button, CodeBlock, CopyButton, Dialog, Loaded, LogText, showDialog, Slot } from '../components/index.ts';
import { formatBytes, formatCount, plural } from '../format/numbers.ts';
import { formatAsKnown, formatRange } from '../format/time.ts';
import { WHOLE_LINE } from './export.ts';
import type { LineSource } from './pages.ts';

function WholeLine({ source, line, onClose }: { source: LineSource; line: number; onClose: () => void }): ReactNode {
  const query = useApi('readLines', { ...source, lines: [line], width: WHOLE_LINE });
  return (
    <Dialog title={`Line ${formatCount(line)}`} size="full" onClose={onClose}>
      <Loaded query={query}>
        {([shown]) => (
          <>
            {shown?.isCut && <p className="muted">This is its first million characters. Save the file for the rest.</p>}
            <div data-wrap="true">
              <CodeBlock>{shown && <LogText line={{ ...shown, level: null }} />}</CodeBlock>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

interface StatusBarProps {
  source: LineSource;
  file: ListedFile;
  line: number | undefined;
  selected: number;
  textToCopy: () => Promise<string>;
}

export function StatusBar({ source, file, line, selected, textToCopy }: StatusBarProps): ReactNode {
  const { bundle } = source;
  // Always masked, since a line action may store the text or put it in a report.
  const { data } = useApi('readLines', line ? { bundle, file: file.path, lines: [line] } : null, {
    keepPrevious: true,
  });
  const shown = line ? data?.[0] : undefined;
  const { data: span } = useSliced('spanOfFile', line ? null : { bundle, file: file.path });
  const facts = line
    ? [
        `Line ${formatCount(line)} of ${formatCount(file.lines)}`,
        selected > 1 && `${formatCount(selected)} selected`,
        shown?.time &&
          `${formatAsKnown(shown.time, shown.timeResolution)}${shown.isTimeInferred ? ' (year or zone inferred)' : ''}`,
      ]
    : [plural(file.lines, 'line'), formatBytes(file.size), span && formatRange(span.from, span.to)];
  return (
    <div className="statusbar">
      <span className="truncate grow numeric">{facts.filter(Boolean).join(' · ')}</span>
      {shown && (
        <div className="viewer-actions">
          {shown.isCut && (
            <Button
              variant="quiet"
              size="small"
              onPress={() => showDialog((close) => <WholeLine source={source} line={shown.line} onClose={close} />)}
            >
              Show the whole line
            </Button>
          )}
          <Slot
            name="lineActions"
            props={{ line: { bundle, file: file.path, line: shown.line, text: shown.text, time: shown.time } }}
          />
          <CopyButton iconOnly label="Copy with file and line" text={textToCopy} />
        </div>
      )}
    </div>
  );
}
