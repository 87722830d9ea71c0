import { isObject, textAt } from '../../model/index.ts';
import type { DocumentReader } from '../reader.ts';

const TYPE = /^([A-Z][A-Za-z\d]*)\.((?:[a-z\d]+\.)+(?:talos|cosi)\.dev)$/;

const singular = (plural: string): string => plural.replace(/ies$/, 'y').replace(/(?<=ss|us|ch|x)es$|(?<![su])s$/, '');

/**
 * What `talosctl get -o yaml` prints. Its kinds get a prefix, since Talos has a Service and an Endpoint of its own,
 * and where its spec is what a controller found, that is read as the status.
 */
export default {
  type: 'document',
  read({ value, line, endLine, lineOf }) {
    const [, plural, group = ''] = TYPE.exec(textAt(value, 'metadata.type') ?? '') ?? [];
    const name = plural && textAt(value, 'metadata.id');
    if (!plural || !name || !isObject(value) || !isObject(value.metadata)) return null;
    const kind = `Talos${singular(plural)}`;
    const { spec = null, metadata } = value;
    const isFound = /Status|Diagnostic/.test(kind);
    return [
      {
        kind,
        group,
        name,
        body: { kind, metadata, [isFound ? 'status' : 'spec']: spec },
        partial: false,
        line,
        endLine,
        lineOf: ([first = '', ...rest]) => lineOf([first === 'status' ? 'spec' : first, ...rest]),
      },
    ];
  },
} satisfies DocumentReader;
