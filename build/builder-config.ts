import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import { makeBytecode } from './bytecode.ts';

const EXECUTABLES: Record<string, string> = {
  darwin: 'Bundlescope.app/Contents/MacOS/Bundlescope',
  win32: 'Bundlescope.exe',
};

interface Options {
  root: string;
  /** The app as it is to be shipped, with the notices and the bill of materials. */
  stage: string;
  /** Of the archive, without an extension. */
  name: string;
  electronVersion: string;
  /** An Electron to use in place of the official download. */
  electronDist: string | undefined;
}

export function builderConfig({ root, stage, name, electronVersion, electronDist }: Options): Configuration {
  const extras = (launcher: string): { from: string; to: string }[] => [
    { from: join(root, 'build/launchers', launcher), to: `bin/${launcher}` },
    { from: join(root, 'LICENSE'), to: 'LICENSE.txt' },
    { from: join(root, 'CHANGELOG.md'), to: 'CHANGELOG.md' },
    { from: join(root, 'docs'), to: 'docs' },
    { from: join(stage, 'about'), to: '.' },
  ];
  return {
    appId: 'app.bundlescope',
    productName: 'Bundlescope',
    artifactName: `${name}.\${ext}`,
    directories: { output: join(root, 'release') },
    icon: join(root, 'build/icon.png'),
    electronVersion,
    electronDist,
    electronLanguages: ['en-US', 'en'],
    // Worker threads, native modules and the sample bundle all want real files.
    asar: false,
    // False tells the builder that the modules are our business: it neither rebuilds nor collects them.
    beforeBuild: async () => false,
    // Before the app is signed.
    afterPack: async ({ appOutDir, packager }) =>
      makeBytecode(
        join(appOutDir, EXECUTABLES[process.platform] ?? 'bundlescope'),
        join(packager.getResourcesDir(appOutDir), 'app/dist'),
      ),
    extraResources: [{ from: join(stage, 'node_modules'), to: 'app/node_modules' }],
    publish: null,
    linux: { target: 'dir', executableName: 'bundlescope', extraFiles: extras('bundlescope') },
    win: { target: 'zip', extraFiles: extras('bundlescope.cmd') },
    mac: {
      target: 'zip',
      category: 'public.app-category.developer-tools',
      // Signed ad hoc, without which Apple silicon runs nothing. Such a signature cannot carry a hardened runtime.
      identity: '-',
      hardenedRuntime: false,
      extraResources: extras('bundlescope'),
      extendInfo: {
        CFBundleDocumentTypes: [
          {
            CFBundleTypeRole: 'Viewer',
            LSHandlerRank: 'Alternate',
            LSItemContentTypes: ['public.data', 'public.folder'],
          },
        ],
      },
    },
  };
}
