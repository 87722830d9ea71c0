import { once } from 'node:events';
import { UserError } from '../../engine/api/index.ts';
import type { Cli } from '../cli.ts';
import { tell } from '../output.ts';
import { startLoopback } from './server.ts';

/** Imports the paths, if any, and serves until the process is told to stop. */
export async function serve(cli: Cli, port: number, paths: string[]): Promise<void> {
  // A library that cannot be opened is refused here, rather than in the browser.
  await cli.call('listBundles', {});
  // Installing a pack needs the user's consent, and this host cannot prompt the page for it.
  for (const path of paths) {
    if (await cli.call('previewPack', { path }))
      throw new UserError(`${path} is a rule pack: use "bundlescope rules install", or drop it on the page.`);
  }
  const loopback = await startLoopback({ call: cli.call, rendererDir: cli.builtFile('renderer'), port });
  try {
    if (paths.length > 0) await cli.call('startImport', { source: { type: 'paths', paths } });
    tell('Open this address in a browser on this machine. Press Ctrl-C to stop.');
    await cli.write(loopback.url);
    if (!cli.signal.aborted) await once(cli.signal, 'abort');
  } finally {
    await loopback.close();
  }
}
