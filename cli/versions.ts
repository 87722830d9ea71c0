import { version as rulesVersion } from 'virtual:rules';
import { CASE_FILE_VERSION } from '../engine/cases/case-file/detect.ts';
import { LIBRARY_MIGRATIONS } from '../engine/library/schema.ts';
import { version } from '../package.json';

export function versions(): string {
  return [
    `bundlescope ${version}`,
    `rules ${rulesVersion}`,
    `formats: library ${LIBRARY_MIGRATIONS.length}, report 1, rule 1, case file ${CASE_FILE_VERSION}`,
  ].join('\n');
}
