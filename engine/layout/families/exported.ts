import { SOURCE_PARTS } from '../../model/index.ts';
import { at, type Layout } from '../layout.ts';

const PARTS = SOURCE_PARTS.map((part) => `(?:${part}={${part}}(?:/|\\.log))?`).join('');
const SOURCE = at(`(?=[a-z]+=)${PARTS}(?: \\(\\d+\\))*$`);

const CLUSTER = at('cluster={cluster}(?:/|\\.log)');

/** The logs that an export of a log tool is split into, one for each source. */
export default { name: null, rank: -3, marks: [SOURCE], origins: [SOURCE], cluster: CLUSTER } satisfies Layout;
