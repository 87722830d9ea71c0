import code from './assembly/lines.ts?wasm';
import { sharedKernel, SLACK } from './kernel.ts';

const kernelWith = sharedKernel<{
  findLineEnds(start: number, end: number, base: number, list: number): number;
  wasPlain(): number;
}>(code);

const WINDOW = 32 * 1024;

interface LineSurvey {
  lineFeeds: number;
  /** It is ASCII, and has no escape character. */
  isPlain: boolean;
}

/** Fills `starts`, from its second element on and as far as it goes, with the offset that follows each line feed. */
export function surveyLines(text: Buffer, starts?: Uint32Array): LineSurvey {
  const { routines, start, bytes: memory } = kernelWith(WINDOW + SLACK + 4 * WINDOW);
  const list = start + WINDOW + SLACK;
  const survey = { lineFeeds: 0, isPlain: true };
  for (let at = 0; at < text.length; at += WINDOW) {
    const end = start + text.copy(memory, start, at, at + WINDOW);
    if (end < start + WINDOW) memory.fill(0, end, end + 64);
    const count = routines.findLineEnds(start, end, at, list);
    const room = (starts?.length ?? 0) - 1 - survey.lineFeeds;
    if (room > 0) starts?.set(new Uint32Array(memory.buffer, list, Math.min(count, room)), 1 + survey.lineFeeds);
    survey.lineFeeds += count;
    survey.isPlain &&= routines.wasPlain() === 1;
  }
  return survey;
}
