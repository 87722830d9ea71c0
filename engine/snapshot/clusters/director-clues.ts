import { type BundleContent, listAt, type Resource, textAt } from '../../model/index.ts';
import type { Clues } from './clue.ts';
import { aboveFile, type Places } from './places.ts';

const GUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const KINDS = ['CloudConfig', 'Manifest', 'BoshConfig', 'BoshDeployment', 'BoshInstance', 'BoshTask'];

const folderOf = ({ file }: Resource): string => file.slice(0, file.lastIndexOf('/') + 1);

/** What the BOSH objects of a bundle tell of their Directors. */
export function directorClues(content: BundleContent, places: Places, clues: Clues): void {
  const all = KINDS.flatMap((kind) => content.resources(kind, { group: 'bosh.io' }));
  const withDeployments = new Set(all.filter(({ name }) => GUID.test(name)).map(folderOf));
  for (const resource of all) {
    const { kind, name, file, line } = resource;
    const place = places.at(file, line);
    const guid = GUID.exec(name)?.[0];
    if (guid) clues.add('same', guid, place);
    if (kind !== 'CloudConfig' || name !== 'default') continue;
    const { azs, networks } = resource.body;
    const tell = (question: string, answer: string | undefined): void => {
      if (answer && !answer.includes('((')) clues.add('strong', question, place, answer);
    };
    for (const datacenter of listAt(azs, []).flatMap((az) => listAt(az, 'cloud_properties.datacenters')))
      tell('datacenters', textAt(datacenter, 'name'));
    for (const subnet of listAt(networks, []).flatMap((network) => listAt(network, 'subnets')))
      tell('subnets', textAt(subnet, 'range'));
    // Alone, a config that differs is an older copy.
    if (withDeployments.has(folderOf(resource)))
      clues.add(
        'weak',
        'each has its own default cloud config and deployments',
        aboveFile(place),
        JSON.stringify([azs, networks]),
      );
  }
}
