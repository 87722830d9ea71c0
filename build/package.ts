// Packages dist/ as a portable app for this machine's platform, into release/.
import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'electron-builder';
import { create } from 'tar';
import manifest from '../package.json';
import { builderConfig } from './builder-config.ts';
import { copyNativeModules } from './native-modules.ts';
import { billOfMaterials, type Component, describePackage, distinct, renderNotices } from './third-party.ts';

const BILL = 'bundlescope.cdx.json';
const root = fileURLToPath(new URL('..', import.meta.url));
const release = join(root, 'release');
const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
// An Electron from elsewhere serves to test the packaging, and the name keeps it from being taken for a release.
const name = `bundlescope-${manifest.version}-${process.platform}-${process.arch}${electronDist ? '-test-only' : ''}`;

async function describeElectron(): Promise<Component> {
  const official = describePackage(join(root, 'node_modules/electron'));
  const version = electronDist ? (await readFile(join(electronDist, 'version'), 'utf8')).trim() : official.version;
  const notice = `${official.notice}\n\nThe notices of Chromium and Node.js are in LICENSES.chromium.html.`;
  return { ...official, version, notice, purl: `pkg:npm/electron@${version}` };
}

async function stageApp(stage: string, electron: Component): Promise<void> {
  const { name, version, description, author, license, type, main } = manifest;
  await cp(join(root, 'dist'), join(stage, 'app/dist'), { recursive: true });
  // Electron makes its own, once it is in place.
  await rm(join(stage, 'app/dist/bytecode'), { recursive: true });
  await writeFile(
    join(stage, 'app/package.json'),
    JSON.stringify({ name, version, description, author, license, type, main }),
  );

  const bundled = JSON.parse(await readFile(join(root, 'dist/third-party.json'), 'utf8')) as Component[];
  const native = await copyNativeModules(join(root, 'node_modules'), join(stage, 'node_modules'));
  const components = distinct([...bundled, ...native, electron]);
  await mkdir(join(stage, 'about'));
  await writeFile(join(stage, 'about/THIRD-PARTY-NOTICES.txt'), renderNotices(components));
  await writeFile(
    join(stage, 'about', BILL),
    JSON.stringify(billOfMaterials(describePackage(root), components), null, 2),
  );
}

/** The builder's own tar.gz needs a tool that it downloads, so the Linux folder is archived here. */
async function archiveLinux(): Promise<string> {
  const archive = join(release, `${name}.tar.gz`);
  await rename(
    join(release, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    join(release, name),
  );
  await create({ file: archive, cwd: release, gzip: true, portable: true }, [name]);
  return archive;
}

async function checksumLine(file: string): Promise<string> {
  return `${createHash('sha256')
    .update(await readFile(file))
    .digest('hex')}  ${basename(file)}\n`;
}

await rm(release, { recursive: true, force: true });
const stage = await mkdtemp(join(tmpdir(), 'bundlescope-package-'));
try {
  const electron = await describeElectron();
  await stageApp(stage, electron);
  const config = builderConfig({ root, stage, name, electronVersion: electron.version, electronDist });
  await build({ config, projectDir: join(stage, 'app'), publish: 'never' });
  const archive = process.platform === 'linux' ? await archiveLinux() : join(release, `${name}.zip`);
  const bill = join(release, `${name}.cdx.json`);
  await cp(join(stage, 'about', BILL), bill);
  await writeFile(join(release, 'SHA256SUMS'), await Promise.all([archive, bill].map(checksumLine)));
  console.log(archive);
} finally {
  await rm(stage, { recursive: true, force: true });
}
