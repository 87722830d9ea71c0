// What a user can choose from, for a host to offer and the engine to check.

export const REPORT_FORMATS = ['text', 'json', 'markdown', 'html', 'summary'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export const REDACTION_LEVELS = ['secrets', 'identifiers'] as const;
export type RedactionLevel = (typeof REDACTION_LEVELS)[number];

export const MAX_CONTEXT_LINES = 20;

export const LIBRARY_SORTS = [
  'imported',
  'collected',
  'size',
  'name',
  'case',
  'customer',
  'product',
  'rule',
  'resolution',
] as const;
export type LibrarySort = (typeof LIBRARY_SORTS)[number];
