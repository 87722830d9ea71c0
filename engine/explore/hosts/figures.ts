import { latestFirst, shownTime } from './facts.ts';
import type { Figure, LinePlace, SourceLine } from './types.ts';

type Told = LinePlace & { time?: number | null };

/** The figures of one host's page, each with all its lines. */
export class Figures {
  readonly #events = new Map<string, Told[][]>();
  readonly #linesEach: number;

  constructor(linesEach: number) {
    this.#linesEach = linesEach;
  }

  /** Each event is the lines that tell of it. */
  ofEvents(id: string, events: Told[][]): Figure {
    const first = ([told]: Told[]): { time: number | null; line: number } => ({
      time: told?.time ?? null,
      line: told?.line ?? 0,
    });
    return this.#add(
      id,
      events.toSorted((a, b) => latestFirst(first(a), first(b))),
    );
  }

  /** A measurement, or one event with each of its lines shown. */
  ofLines(id: string, lines: Told[]): Figure {
    return this.#add(
      id,
      lines.map((line) => [line]),
    );
  }

  get(id: string, limit: number): Figure {
    const events = this.#events.get(id) ?? [];
    const lines = events.slice(0, limit).flatMap(([told, ...others]): SourceLine[] => {
      const copies = others.map(({ file, line }) => ({ file, line }));
      return told ? [{ file: told.file, line: told.line, time: shownTime(told.time ?? null), copies }] : [];
    });
    return { id, count: events.length, lines };
  }

  #add(name: string, events: Told[][]): Figure {
    const id = this.#events.has(name) ? `${name} ${this.#events.size}` : name;
    this.#events.set(id, events);
    return this.get(id, this.#linesEach);
  }
}
