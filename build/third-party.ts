import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Someone else's work that we distribute. */
export interface Component {
  name: string;
  version: string;
  /** An SPDX expression. */
  license: string;
  notice: string;
  purl: string;
}

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** For packages that point to a file where an SPDX expression should be. */
const LICENSES: Record<string, string> = { '7z-wasm': 'LGPL-2.1-or-later AND BSD-3-Clause AND LicenseRef-unRAR' };

/** The folder of the package that a file belongs to, unless the file is ours. */
export function packageFolderOf(file: string): string | undefined {
  return /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
}

/** build/notices/ supplies the text that a package lacks. */
export function describePackage(folder: string): Component {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const { name, version, author } = manifest;
  const license = LICENSES[name] ?? manifest.license;
  if (typeof license !== 'string') throw new Error(`${name} declares no licence, so it cannot be distributed.`);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const written = new URL(`notices/${name}.txt`, import.meta.url);
  if (existsSync(written)) texts.push(readFileSync(written, 'utf8').trim());
  const holder = (typeof author === 'object' ? author.name : author) ?? 'its authors';
  const notice = texts.join('\n\n') || `Copyright ${holder}. The package declares ${license} and has no licence file.`;
  return { name, version, license, notice, purl: `pkg:npm/${name.replace('@', '%40')}@${version}` };
}

export function distinct(components: Component[]): Component[] {
  const byPurl = new Map(components.map((component) => [component.purl, component]));
  return [...byPurl.values()].toSorted((a, b) => (a.purl < b.purl ? -1 : 1));
}

export function renderNotices(components: Component[]): string {
  const sections = components.map(
    ({ name, version, license, notice }) => `${name} ${version} (${license})\n\n${notice}`,
  );
  return `${['Bundlescope includes the following software.', ...sections].join(`\n\n${'-'.repeat(80)}\n`)}\n`;
}

/** A CycloneDX bill of materials. It has no time or serial number, so the same inputs give the same file. */
export function billOfMaterials(app: Component, components: Component[]): object {
  const entry = ({ name, version, license, purl }: Component, type: string): object => ({
    type,
    'bom-ref': purl,
    name,
    version,
    licenses: [{ expression: license }],
    purl,
  });
  return {
    bomFormat: 'CycloneDX',
    specVersion: '1.5',
    version: 1,
    metadata: { component: entry(app, 'application') },
    components: components.map((component) => entry(component, 'library')),
    dependencies: [{ ref: app.purl, dependsOn: components.map(({ purl }) => purl) }],
  };
}
