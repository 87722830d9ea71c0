import type { ReadResource, TextReader } from '../reader.ts';
import { ResourceBuilder, sectionsOf } from '../structure/resource-builder.ts';
import { ACTIVE, BULLET, SERVICE, setState, toUnit } from './host/unit.ts';

const LOAD = 'loaded|not-found|masked|bad-setting|error|merged|stub';
const ROW = new RegExp(String.raw`^\s*${BULLET}${SERVICE}\s+(${LOAD})\s+(${ACTIVE})\s+([a-z-]+)(?:\s|$)`);

/** The services in a list of units. A row is unmistakable even when `grep` or `--no-legend` has dropped the header. */
export default {
  type: 'text',
  read(lines, firstLine) {
    const covered: number[] = [];
    const units: ReadResource[] = [];
    for (const [index, text] of lines.entries()) {
      const [, name, load, active = '', sub = ''] = ROW.exec(text) ?? [];
      if (!name) continue;
      const builder = new ResourceBuilder(firstLine + index);
      builder.set('load', load);
      setState(builder, active, sub);
      units.push(toUnit(builder, name));
      covered.push(firstLine + index);
    }
    return sectionsOf(covered, units);
  },
} satisfies TextReader;
