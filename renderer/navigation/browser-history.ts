import type { Location, Params } from './location.ts';

/** Where the user has been, and which of those places is in view. */
export interface Trail {
  places: Location[];
  index: number;
  /** By bundle and tab. */
  lastParams: Record<string, Params | undefined>;
}

/** What an entry of the browser's history holds. A place may name a file or a search, so it stays out of the address. */
interface Mark {
  /** Each opening of the printed address in a tab starts a trail of its own. */
  trail: string;
  index: number;
}

const markOf = (state: unknown): Mark | undefined =>
  typeof state === 'object' && state !== null && 'trail' in state ? (state as Mark) : undefined;

/** Keeps a browser's Back, Forward and reload in step with the window's own trail. */
export class BrowserHistory {
  readonly #mark = markOf(history.state) ?? { trail: `trail-${Date.now()}`, index: 0 };

  /** `onArrival` hears each step through the browser's history, and says whether it is taken. */
  constructor(current: () => Trail, onArrival: (index: number) => boolean) {
    history.replaceState(this.#mark, '');
    addEventListener('popstate', ({ state }) => {
      const { index } = markOf(state) ?? current();
      if (index !== current().index && !onArrival(index)) history.go(current().index - index);
    });
    // Not at each step: a held key makes more of them than a browser's history accepts.
    const save = (): void => this.#save(current());
    addEventListener('pagehide', save);
    document.addEventListener('visibilitychange', save);
  }

  /** The trail that this tab had before a reload, or before it went to another site. */
  restored(): Trail | undefined {
    const { trail, index } = this.#mark;
    try {
      const saved = JSON.parse(sessionStorage.getItem(trail) ?? 'null') as Trail | null;
      return saved?.places[index] && { ...saved, index };
    } catch {
      return undefined;
    }
  }

  push(index: number): void {
    history.pushState({ ...this.#mark, index } satisfies Mark, '');
  }

  go(steps: number): void {
    history.go(steps);
  }

  #save(trail: Trail): void {
    try {
      sessionStorage.setItem(this.#mark.trail, JSON.stringify(trail));
    } catch {
      // Where storage is off, a reload starts at the first screen.
    }
  }
}
