import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Sliced } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { json, tell } from '../output.ts';
import { hostListText, hostPageText } from '../print-hosts.ts';
import { withProgress } from '../progress.ts';

function toEnd<Result>({ signal }: Cli, ask: () => Promise<Sliced<Result>>): Promise<Result> {
  return withProgress(signal, async ({ onProgress }) => {
    for (;;) {
      await setImmediate(undefined, { signal });
      const reply = await ask();
      if ('result' in reply) return reply.result;
      onProgress?.({ stage: 'scanning', done: 0, total: null, fraction: reply.progress, file: null });
    }
  });
}

export default function addHosts(program: Command, cli: Cli): void {
  program
    .command('hosts')
    .description("list a stored bundle's hosts, or print one's boots, unit restarts, OOM kills, disks and memory")
    .argument('<bundle>', BUNDLE_HELP)
    .argument('[host]', 'its name, or a part of the name that matches only one host')
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope hosts 3fa9', 'bundlescope hosts 3fa9 worker-1 --format json']))
    .action(async (prefix: string, host: string | undefined, { format }: Listing) => {
      const { id: bundle } = await cli.local('findBundle', { bundle: prefix });
      if (host) {
        const lines = format === 'json' ? Number.MAX_SAFE_INTEGER : 1;
        const page = await toEnd(cli, () => cli.call('getHost', { bundle, host, lines }));
        return cli.write(format === 'json' ? json({ bundle, host: page }) : hostPageText(page));
      }
      const hosts = await toEnd(cli, () => cli.call('listHosts', { bundle }));
      if (format === 'json') await cli.write(json({ bundle, hosts }));
      else if (hosts.length > 0) await cli.write(hostListText(hosts));
      else tell('The bundle names no host, and contains no log or output of one.');
    });
}
