import { Locate } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { callToEnd } from '../api/sliced.ts';
import { TextField, toast, toastError } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { focusLines } from './focus.ts';

interface GoToProps {
  bundle: string;
  file: string;
  lines: number;
  onFound: (line: number) => void;
}

export function GoTo({ bundle, file, lines, onFound }: GoToProps): ReactNode {
  const asking = useRef<AbortController>(null);
  useEffect(() => () => asking.current?.abort(), []);
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  useShortcut({ keys: 'Mod+G', label: 'Go to line or time', group: 'Files' }, () => input.current?.select());

  /** A line, or why there is none. */
  async function lineFor(typed: string, signal: AbortSignal): Promise<number | string> {
    // A count of seconds since 1970 has ten digits, and no file has that many lines.
    if (/^\d[\d,]*$/.test(typed) && !/^\d{10}/.test(typed)) {
      const line = Number(typed.replaceAll(',', ''));
      return line >= 1 && line <= lines ? line : `This file has lines 1 to ${formatCount(lines)}.`;
    }
    const read = await callToEnd('readTimeInFile', { bundle, file, text: typed }, signal);
    if ('refusal' in read) return read.refusal;
    if ('line' in read) return read.line;
    const { from, to } = read;
    const found = await callToEnd('findTime', { bundle, file, time: from }, signal);
    if (found === null) return 'This file has no times: give a line number.';
    if (found.time < from) toast(`No line is after that time. The latest is from ${formatTime(found.time)}.`);
    if (found.time > to) toast(`No line has that time. The next is from ${formatTime(found.time)}.`);
    return found.line;
  }

  async function go(): Promise<void> {
    asking.current?.abort();
    const { signal } = (asking.current = new AbortController());
    const found = await lineFor(text.trim(), signal).catch((cause: unknown) => {
      if (!signal.aborted) toastError(cause);
    });
    if (found === undefined) return;
    if (typeof found === 'string') return setError(found);
    setText('');
    onFound(found);
    focusLines();
  }

  return (
    <TextField
      className="go-to"
      label="Go to line or time"
      hideLabel
      icon={Locate}
      placeholder="Line or time"
      inputRef={input}
      value={text}
      error={error}
      onChange={(typed) => {
        setText(typed);
        setError(null);
      }}
      onSubmit={() => void go()}
    />
  );
}
