import { version } from '../package.json';
import type { Cli } from './cli.ts';

export async function versions(cli: Cli): Promise<string> {
  const { rules, library, caseFile } = await cli.local('getVersions', {});
  return [
    `bundlescope ${version}`,
    `rules ${rules}`,
    `formats: library ${library}, report 1, rule 1, case file ${caseFile}`,
  ].join('\n');
}
