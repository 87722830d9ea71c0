import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog, Menu } from 'electron';
import { messageOf, type StoredBundle } from '../engine/api/index.ts';
import { logUnexpected } from '../engine/service/index.ts';
import { type Launch, parseLaunch, READY_LINE } from '../hosting/launch.ts';
import type { UncheckedCall } from '../hosting/requests.ts';
import { version } from '../package.json';
import { EngineProcess } from './engine-process.ts';
import { guardApp, servePage } from './guards.ts';
import { LostImports } from './lost-imports.ts';
import { menuTemplate, type RecentBundle, recentOf } from './menu.ts';
import { answerRequests } from './requests.ts';
import { AppWindow } from './window.ts';

const here = fileURLToPath(new URL('.', import.meta.url));

function showUnexpected(error: unknown): void {
  dialog.showErrorBox('Bundlescope', logUnexpected(error, 'window').message);
}

/** Electron allows one instance per profile, so each library gets a profile, and with it a window, of its own. */
function chooseProfile(library: string): void {
  const name = createHash('sha256').update(library).digest('hex').slice(0, 12);
  const profile = join(app.getPath('userData'), 'window', name);
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
}

/** Sets the menu, and keeps its recent bundles in step with the list that the page last asked for. */
function withMenu(window: AppWindow, call: UncheckedCall): UncheckedCall {
  let shown: string | undefined;
  const show = (recent: RecentBundle[]): void => {
    if (JSON.stringify(recent) === shown) return;
    shown = JSON.stringify(recent);
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(recent, (event) => window.send(event))));
  };
  show([]);
  return async (method, input) => {
    const output = await call(method, input);
    if (method === 'listBundles') show(recentOf(output as StoredBundle[]));
    return output;
  };
}

/** Gives the function that opens files in the window. */
async function openWindow({ library, limits }: Launch): Promise<(paths: string[]) => void> {
  await app.whenReady();
  const lostImports = new LostImports();
  const engine = new EngineProcess(join(here, 'engine.js'), { libraryDir: library, limits }, () =>
    lostImports.engineDied(),
  );
  engine.start();
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.close().finally(() => app.exit());
  });

  await servePage(join(here, '../renderer'));
  const window = new AppWindow(here);
  const call = lostImports.around((method, input) => engine.call(method, input));
  answerRequests(window, withMenu(window, call));
  await window.load();
  return (paths) => {
    window.raise();
    // The page opens them as it does a drop, so that a rule pack is not taken for a bundle.
    if (paths.length > 0) window.send({ type: 'open-paths', paths });
  };
}

function run(launch: Launch): void {
  guardApp();
  const opening = openWindow(launch);
  const openPaths = (paths: string[]): void =>
    void opening
      .then((open) => open(paths))
      .catch((error: unknown) => dialog.showErrorBox('Bundlescope', messageOf(error)));
  app.on('second-instance', (_event, _argv, _folder, second) => openPaths((second as Launch).paths));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPaths([path]);
  });
  app.on('window-all-closed', () => app.quit());
  opening.then(
    () => {
      console.log(READY_LINE);
      openPaths(launch.paths);
    },
    (error: unknown) => {
      showUnexpected(error);
      app.exit(2);
    },
  );
}

process.on('uncaughtException', showUnexpected);
// The terminal that started the app may have gone.
process.stdout.on('error', () => {});
app.setName('Bundlescope');
app.setAboutPanelOptions({
  applicationName: 'Bundlescope',
  applicationVersion: version,
  iconPath: join(here, 'icon.png'),
});
const launch = parseLaunch(process.argv.slice(1), !process.defaultApp);
chooseProfile(launch.library);
if (app.requestSingleInstanceLock(launch)) run(launch);
else app.exit();
