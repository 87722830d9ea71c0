import type { FigureLines, HostPage, HostSummary } from '../explore/hosts/types.ts';
import type { Sliced } from '../workers/slices.ts';

/** `host` is an id, any name of the host, or a part of one that fits no other. */
interface OfHost {
  bundle: string;
  host: string;
}

export interface HostsApi {
  /** Those with a problem come first. */
  listHosts(input: { bundle: string }): Sliced<HostSummary[]>;
  /** `lines` is how many to give of each figure: one by default. */
  getHost(input: OfHost & { lines?: number }): Sliced<HostPage>;
  /** The latest lines of a figure, masked. */
  listFigureLines(input: OfHost & { figure: string; limit: number }): FigureLines;
}
