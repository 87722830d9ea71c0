import { expect, it } from 'vitest';
import { regularAsJson } from '../../../engine/read/structure/yaml/regular.ts';
import { storedItemAsJson } from '../../../engine/store/stored-item.ts';
import { examineFiles } from '../../support/store.ts';

const item = (name: string, more: string) => `- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: ${name}\n${more}`;

async function listOf(more: string) {
  const list = `apiVersion: v1\nitems:\n${item('a', more)}${item('b', more)}kind: List\n`;
  const { store } = await examineFiles({ 'pods.yaml': list });
  return { store, pods: store.resourceTable.ofKind('Pod'), text: store.fileTable.open(store.files()[0]!.path) };
}

it.each([
  ['a comment', '  spec:\n    # why\n    nodeName: n1\n'],
  ['flow style', '  spec: { nodeName: n1 }\n'],
  ['an anchor', '  spec: &spec\n    nodeName: n1\n'],
])('reads a stored list item that the kernel declines for %s', async (_, more) => {
  expect(regularAsJson(item('a', more))).toBeUndefined();
  const { pods, text } = await listOf(more);
  expect(pods.map(({ line, endLine }) => JSON.parse(storedItemAsJson(text, line, endLine)))).toEqual(
    ['a', 'b'].map((name) => ({ apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec: { nodeName: 'n1' } })),
  );
});

it('names lines that hold no item', async () => {
  const { text } = await listOf('');
  expect(() => storedItemAsJson(text, 1, 2)).toThrow(/pods.yaml:1 cannot be read: analyse the bundle again/);
});
