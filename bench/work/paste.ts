import { writeFileSync } from 'node:fs';
import { type Bench, row } from '../bench.ts';
import { paste } from '../bundle/paste.ts';
import { bundlescope, medianOf } from '../measure.ts';
import { emptied } from '../workspace.ts';

export default async function measure({ at }: Bench): Promise<void> {
  writeFileSync(at('paste.txt'), paste());
  const time = await medianOf(
    9,
    () => bundlescope(emptied(at('library')), 'analyze', at('paste.txt'), '--fail-on', 'never').seconds,
  );
  row('`analyze` of a 50 kB paste, whole process', time, 0.5, ' s');
}
