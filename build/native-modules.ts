import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { type Component, describePackage } from './third-party.ts';

function sqliteItself(driverFolder: string): Component {
  const header = readFileSync(join(driverFolder, 'deps/sqlite3/sqlite3.h'), 'utf8');
  const version = /#define SQLITE_VERSION\s+"([\d.]+)"/.exec(header)?.[1];
  if (!version) throw new Error('better-sqlite3 no longer says which SQLite it holds.');
  const notice = 'SQLite is in the public domain.';
  return { name: 'sqlite', version, license: 'blessing', notice, purl: `pkg:generic/sqlite@${version}` };
}

/**
 * Copies the one module that cannot be bundled, with this platform's binary and without its sources. It uses Node-API,
 * so it loads in Electron as it is.
 */
export async function copyNativeModules(from: string, to: string): Promise<Component[]> {
  const driver = join(from, 'better-sqlite3');
  for (const part of ['package.json', 'LICENSE', 'lib', `prebuilds/${process.platform}-${process.arch}.node`])
    await cp(join(driver, part), join(to, 'better-sqlite3', part), { recursive: true });
  return [describePackage(driver), sqliteItself(driver)];
}
