import type { ErrorReading } from '../../engine/model/index.ts';

/** The same for errors that differ only in names and values with a digit. */
export const keyOfError = (reading: ErrorReading): string[] => [
  reading.class?.id ?? '',
  reading.why.replace(/\S*\d\S*/g, '#'),
];
