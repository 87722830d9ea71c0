import { at, type Layout } from '../layout.ts';

export default {
  name: 'kind export logs',
  marks: [at('kind-version\\.txt$')],
  machine: at('{node}/(?=(?:kubernetes-version\\.txt|serial\\.log)$)'),
  products: ['kubernetes'],
} satisfies Layout;
