import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface LibraryPaths {
  root: string;
  database: string;
  bundles: string;
  incoming: string;
  backups: string;
  settings: string;
}

export function libraryPaths(chosen?: string): LibraryPaths {
  const root = resolve(
    chosen || process.env.BUNDLESCOPE_LIBRARY || join(envPaths('bundlescope', { suffix: '' }).data, 'library'),
  );
  return {
    root,
    database: join(root, 'library.db'),
    bundles: join(root, 'bundles'),
    incoming: join(root, 'incoming'),
    backups: join(root, 'backups'),
    settings: join(root, 'settings.json'),
  };
}
