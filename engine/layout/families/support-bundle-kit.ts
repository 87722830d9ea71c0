import { at, type Layout } from '../layout.ts';

const METADATA = at('metadata\\.yaml$');
const LIST = '(?:(?:{any}/)?v\\d\\w*|kubernetes)/(?!secrets){resource}\\.yaml$';
const HARVESTER = at('yamls/namespaced/harvester-system/');
const LONGHORN = at('yamls/namespaced/longhorn-system/');
const KUBERNETES = { product: 'kubernetes', file: METADATA, text: /^kubernetesversion: "?([^\s"]+)/im };

/** What Harvester's and Longhorn's bundles share, since one program makes both. */
const kit = {
  origins: [
    at('nodes/{any}/{any}/logs/(?!messages|syslog){unit}(?:-service)?{log}'),
    at('(?<!nodes/{any}/{any}/)logs/{namespace}/{pod}/{container}\\.log(?<previous>\\.1)?$'),
  ],
  lists: [at(`yamls/namespaced/{namespace}/${LIST}`), at(`yamls/cluster/${LIST}`)],
  collectedAt: { file: METADATA, text: /^bundlecreatedat: "?([^\s"]+)/im },
  versions: [KUBERNETES],
};

export default [
  {
    ...kit,
    name: 'Harvester support bundle',
    marks: [HARVESTER],
    products: ['harvester'],
    versions: [
      KUBERNETES,
      { product: 'harvester', file: at('harvester-release\\.yaml$'), text: /^harvester: "?([^\s"]+)/m },
    ],
    platform: 'rke2',
  },
  {
    ...kit,
    name: 'Longhorn support bundle',
    marks: [LONGHORN, at('longhorn-support-bundle_{any}/')],
    // Harvester keeps its volumes in Longhorn.
    unless: [HARVESTER],
    products: ['longhorn'],
  },
  {
    ...kit,
    name: 'Rancher support-bundle-kit',
    marks: [at('yamls/(?:cluster|namespaced)/')],
    unless: [HARVESTER, LONGHORN],
  },
] satisfies Layout[];
