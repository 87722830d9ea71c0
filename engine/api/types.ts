// What the methods take and give. Each type is defined where its values are made.
export type { ArticleDetail, ArticleTopic } from '../articles/describe.ts';
export type { ArticlesAdded } from '../articles/article-writer.ts';
export type {
  Explanation,
  PackPreview,
  RuleCheck,
  RuleCondition,
  RuleDetail,
  RuleSummary,
  Trial,
} from '../authoring/types.ts';
export type {
  ComparedFinding,
  ComparedObjects,
  Comparison,
  GoneFinding,
  ResourceChange,
} from '../cases/compare/types.ts';
export type { LibraryListing, LibraryQuery, ListedBundle } from '../cases/history/listing.ts';
export type { Rebuilt } from '../cases/history/rebuild.ts';
export type { Watch } from '../cases/imports/stage.ts';
export type { Change, ImportJob, ImportKind, ImportSource } from '../cases/imports/types.ts';
export type { LineQuery, ListedFile, MatchCount, ShownLine } from '../explore/files/types.ts';
export type {
  Boot,
  Disk,
  Figure,
  HostEvents,
  HostPage,
  HostSummary,
  Memory,
  NodeFacts,
  UnitRestarts,
} from '../explore/hosts/types.ts';
export type { KubeApi } from '../explore/kube-api/serve.ts';
export type { Pattern, PatternFilter } from '../explore/patterns/patterns.ts';
export type { FieldChange } from '../explore/resources/diff-fields.ts';
export type {
  Cell,
  ListedKind,
  OwnershipNode,
  ResourceDetail,
  ResourceList,
  ResourceQuery,
} from '../explore/resources/types.ts';
export type {
  CountBy,
  CountPage,
  CountRequest,
  CountRow,
  Counts,
  FileHits,
  Narrowing,
  SearchCursor,
  SearchHit,
  SearchPage,
  SearchQuery,
  SearchRequest,
} from '../explore/search/types.ts';
export type {
  Chart,
  Entry,
  EntryFilter,
  EntryKey,
  EntryPage,
  Lane,
  TimeRange,
  TimelineFilter,
  TimelineOutline,
} from '../explore/timeline/types.ts';
export type { ArticleSummary } from '../library/articles.ts';
export type { Decision, Decisions, OwnFinding, OwnLine, OwnWords } from '../library/decisions/types.ts';
export type {
  Annotations,
  Case,
  LibraryHit,
  LibraryHitKind,
  Note,
  Pin,
  SeenBefore,
  StoredBundle,
  UserVerdict,
} from '../library/types.ts';
export type { Progress } from '../pipeline/progress.ts';
export type { ContextRequest, Surroundings } from '../report/case-report.ts';
export type { MaskedItem } from '../report/hide/listing.ts';
export type { LabCures } from '../rules/lab-cures.ts';
export type { InstalledPack, PackSummary } from '../rules/packs/installed.ts';
export type { PackProblem } from '../rules/packs/read.ts';
export type { Sliced } from '../workers/slices.ts';
