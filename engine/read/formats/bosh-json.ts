import { isObject, listAt, textAt } from '../../model/index.ts';
import type { DocumentReader, ReadContext, ReadResource } from '../reader.ts';
import { cloudConfigOf, manifestOf } from './bosh/documents.ts';
import { noteScope, type Row, scopeOfCommand, tableResources } from './bosh/rows.ts';

function configContent({ cells, line }: Row, context: ReadContext): ReadResource[] {
  if (cells.type !== 'cloud' || cells.content === undefined) return [];
  const known = { name: cells.name, id: cells.id?.replace('*', ''), createdAt: cells.created_at };
  return context
    .openNested(cells.content, line, 'A cloud config')
    .flatMap((nested) => cloudConfigOf(nested, context, known) ?? []);
}

/** A block is a config, a manifest, or any other text, such as a task's output. */
function blockContent(block: string, line: number, context: ReadContext): ReadResource[] {
  const expected = /^(?:azs|networks|vm_types|instance_groups):/m.test(block)
    ? 'A cloud config or manifest'
    : undefined;
  return context
    .openNested(block, line, expected)
    .flatMap((nested) => manifestOf(nested) ?? cloudConfigOf(nested, context) ?? []);
}

/** What the BOSH CLI prints with `--json`. Output with nothing but lines of text is left to be read as a log. */
export default {
  type: 'document',
  read({ value, lineOf }, context) {
    if (!isObject(value) || !('Tables' in value) || !('Lines' in value)) return null;
    const scope = scopeOfCommand(context.command);
    for (const line of listAt(value, 'Lines')) if (typeof line === 'string') noteScope(scope, line);

    const tables = listAt(value, 'Tables').flatMap((table, tableIndex) => {
      const rows = listAt(table, 'Rows').flatMap((row, index): Row[] => {
        if (!isObject(row)) return [];
        const cells = Object.fromEntries(Object.keys(row).map((key) => [key, textAt(row, [key])]));
        const cited = ['content', 'result', 'process_state', 'name'].find((key) => key in row) ?? '';
        return [{ cells, line: lineOf(['Tables', tableIndex, 'Rows', index, cited]) }];
      });
      const hasContent = rows.some(({ cells }) => cells.content !== undefined);
      return hasContent ? rows.flatMap((row) => configContent(row, context)) : tableResources(rows, scope);
    });
    const blocks = listAt(value, 'Blocks').flatMap((block, index) =>
      typeof block === 'string' ? blockContent(block, lineOf(['Blocks', index]), context) : [],
    );
    return tables.length + blocks.length > 0 ? [...tables, ...blocks] : null;
  },
} satisfies DocumentReader;
