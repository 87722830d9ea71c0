import { at, type Layout } from '../layout.ts';

export default {
  name: 'Sonobuoy results',
  marks: [
    at('resources/(?:cluster|ns/{any})/{any}_v\\d{any}_{any}\\.json$'),
    at('hosts/{any}/configz\\.json$'),
    at('podlogs/{any}/{any}/logs/{any}\\.txt$'),
  ],
  origins: [
    at('podlogs/{namespace}/{pod}/logs/{container}(?<previous>-previous)?\\.txt$'),
    at('plugins/systemd[-_]logs/results/{node}(?:/|\\.json$)'),
  ],
  lists: [at('resources/(?:cluster|ns/{namespace})/{any}_v\\d\\w*_{resource}\\.json$')],
  collectionLog: at('meta/run\\.log$'),
  products: ['kubernetes'],
} satisfies Layout;
