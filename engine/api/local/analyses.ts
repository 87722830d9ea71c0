import type { Watch } from '../../cases/imports/stage.ts';
import type { Severity } from '../../model/index.ts';
import type { ReportOptions } from '../reports.ts';

/** A file, folder or archive, or bytes as they arrive. Never an exported case. */
export type LocalInput =
  | { type: 'path'; path: string }
  | { type: 'stream'; name: string; bytes: AsyncIterable<Uint8Array> };

/** As the user typed them, or `auto`. One that is left out stays as it is. */
export interface TypedSettings {
  /** Each is `PLATFORM`, or `CLUSTER=PLATFORM`. */
  platform?: string[];
  zone?: string;
  year?: string;
}

/** Every finding is in it, the dismissed ones too. */
export interface DiagnosisOptions extends Pick<
  ReportOptions,
  'format' | 'redact' | 'context' | 'articleText' | 'color' | 'width'
> {
  /** The complaint. */
  focus?: string;
  /** When the problem began, as the user typed it. */
  since?: string;
}

export interface WrittenDiagnosis {
  bundle: string;
  text: string;
  /** All of the input was read. */
  complete: boolean;
  /** Of the findings that are active and not dismissed, the engineer's own and the symptoms of a dismissed cause too. */
  activeSeverities: Severity[];
  /** `since` was given, but the bundle has no date to place it by. */
  isSinceIgnored: boolean;
  /** The report's own sentence for a complaint that no finding matches. */
  unmatched: string | null;
  /** The words of the complaint that nothing mentions. */
  missingWords: string[];
}

export interface AnalysisRequest {
  /** Together they are one bundle. */
  inputs: LocalInput[];
  settings: TypedSettings;
  name?: string;
  caseId?: string;
  report: DiagnosisOptions;
}

export interface LocalAnalysesApi {
  /** Keeps the bundle in the library. It is `known` if the library already held it. */
  analyze(input: AnalysisRequest, watch: Watch): Promise<WrittenDiagnosis & { known: boolean }>;
  /** Leaves the library untouched. Without `builtInRules`, only the library's packs and articles are used. */
  analyzeUnsaved(input: AnalysisRequest & { builtInRules: boolean }, watch: Watch): Promise<WrittenDiagnosis>;
  /** Writes the stored analysis. */
  showDiagnosis(
    input: { bundle: string; report: DiagnosisOptions },
    watch: Watch,
  ): Promise<WrittenDiagnosis & { outOfDate: boolean }>;
}
