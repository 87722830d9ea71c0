import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP } from '../options.ts';
import { tell } from '../output.ts';

export default function addApi(program: Command, cli: Cli): void {
  program
    .command('api')
    .description('serve a stored bundle to kubectl, k9s or Lens as a read-only Kubernetes API')
    .argument('<bundle>', BUNDLE_HELP)
    .option('--kubeconfig <file>', 'the kubeconfig to write; it must not exist (default: in a temporary folder)')
    .addHelpText('after', examples(['bundlescope api 3fa9', 'bundlescope api 3fa9 --kubeconfig bundle.kubeconfig']))
    .action(async (bundle: string, { kubeconfig }: { kubeconfig?: string }) => {
      const serving = await cli.local('serveKubeApi', { bundle, kubeconfig });
      cli.signal.addEventListener('abort', () => serving.stop());
      try {
        for (const name of serving.contexts) tell(`Context: ${name}`);
        tell('Run this line in another terminal, and then kubectl. Press Ctrl-C to stop.');
        await cli.write(serving.exportLine);
        if (!cli.signal.aborted) await serving.stopped;
      } finally {
        serving.stop();
        for (const remark of await serving.stopped) tell(remark);
      }
    });
}
