import { at, type Layout } from '../layout.ts';

const CLUSTER = 'clusters(?:-afterDeletionTimedOut)?/{cluster}/';

export default {
  name: 'Cluster API e2e artifacts',
  marks: [at(`${CLUSTER}(?:resources|machines|machine-pools)/`), at('{any}-log-metadata\\.json$')],
  cluster: at(`${CLUSTER}(?:resources|logs|machines|machine-pools|infrastructure)/`),
  origins: [
    at('clusters/{any}/logs/{namespace}/{any}/{pod}/{container}{log}'),
    at('clusters/{any}/machines/{machine}/'),
    at('clusters/{any}/machine-pools/{any}/{maybeNode}/'),
  ],
  products: ['capi'],
} satisfies Layout;
