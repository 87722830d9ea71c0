import type { Command } from 'commander';
import { UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { plural, printable, tell } from '../output.ts';
import { withProgress } from '../progress.ts';

export default function addImport(program: Command, cli: Cli): void {
  program
    .command('import')
    .description("import exported cases, and analyse their bundles with this machine's rules")
    .argument('<file...>', 'files that "bundlescope export" wrote; each is imported completely or not at all')
    .addHelpText('after', examples(['bundlescope import 48211.bscase']))
    .action(async (files: string[]) => {
      for (const path of files) await cli.local('checkCaseFile', { path });
      let failed = 0;
      for (const file of files) {
        try {
          const { caseId, bundles } = await withProgress(cli.signal, (watch) =>
            cli.local('importCase', { path: file }, watch),
          );
          const lines = bundles.map(
            ({ id, name, known }) => `${id}  ${name}${known ? ' (already in the library)' : ''}`,
          );
          await cli.write(
            [caseId === null ? 'Imported:' : `Imported case ${caseId}:`, ...lines].map(printable).join('\n'),
          );
        } catch (error) {
          if (files.length === 1 || !(error instanceof UserError)) throw error;
          tell(`${file} was not imported. ${error.message}`);
          failed++;
        }
      }
      if (failed > 0) throw new UserError(`${plural(failed, 'file')} of ${files.length} could not be imported.`);
    });
}
