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

/** The one that was chosen, or else BUNDLESCOPE_LIBRARY, or else the platform's data folder. */
export function libraryFolder(chosen?: string): string {
  return resolve(
    chosen || process.env.BUNDLESCOPE_LIBRARY || join(envPaths('bundlescope', { suffix: '' }).data, 'library'),
  );
}

export function libraryPaths(chosen?: string): LibraryPaths {
  const root = libraryFolder(chosen);
  return {
    root,
    database: join(root, 'library.db'),
    bundles: join(root, 'bundles'),
    incoming: join(root, 'incoming'),
    backups: join(root, 'backups'),
    settings: join(root, 'settings.json'),
  };
}
