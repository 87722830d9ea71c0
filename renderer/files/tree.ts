import type { ListedFile } from '../../engine/api/index.ts';

interface TreeNode {
  /** Several names, where folders that hold only one folder are joined. */
  name: string;
  /** A folder's ends in a slash. */
  path: string;
  size: number;
  errors: number;
  file?: ListedFile;
  children: TreeNode[];
}

export interface TreeRow {
  node: TreeNode;
  depth: number;
  isUnfolded: boolean;
}

const collator = new Intl.Collator('en', { numeric: true });

export function isArchive(name: string): boolean {
  return /\.(?:tar|tgz|txz|tbz2?|zip|gz|xz|bz2|zst)(?:\/|$)/i.test(name);
}

function tidy(folder: TreeNode): TreeNode {
  const children = folder.children
    .map((child) => (child.file ? child : joined(tidy(child))))
    .sort((a, b) => Number(Boolean(a.file)) - Number(Boolean(b.file)) || collator.compare(a.name, b.name));
  return { ...folder, children };
}

function joined(folder: TreeNode): TreeNode {
  const [only, other] = folder.children;
  if (!only || other) return folder;
  // A compressed file is an archive with one member, and is shown as that member.
  if (only.file)
    return isArchive(folder.name) && folder.name.startsWith(only.name) ? { ...only, name: folder.name } : folder;
  return isArchive(folder.name) ? folder : { ...only, name: `${folder.name}/${only.name}` };
}

export function treeOf(files: readonly ListedFile[]): TreeNode[] {
  const root: TreeNode = { name: '', path: '', size: 0, errors: 0, children: [] };
  const folders = new Map<string, TreeNode>();
  for (const file of files) {
    const names = file.path.split('/');
    let parent = root;
    for (const name of names.slice(0, -1)) {
      const path = `${parent.path}${name}/`;
      const folder = folders.get(path) ?? { name, path, size: 0, errors: 0, children: [] };
      if (!folders.has(path)) parent.children.push(folder);
      folders.set(path, folder);
      folder.size += file.size;
      folder.errors += file.errors;
      parent = folder;
    }
    parent.children.push({
      name: names.at(-1) ?? '',
      path: file.path,
      size: file.size,
      errors: file.errors,
      file,
      children: [],
    });
  }
  return tidy(root).children;
}

export function rowsOf(
  nodes: TreeNode[],
  unfolded: (folder: TreeNode, isAlone: boolean) => boolean,
  depth = 0,
): TreeRow[] {
  const folders = nodes.filter(({ file }) => !file).length;
  return nodes.flatMap((node) => {
    const isUnfolded = !node.file && unfolded(node, folders === 1);
    return [{ node, depth, isUnfolded }, ...(isUnfolded ? rowsOf(node.children, unfolded, depth + 1) : [])];
  });
}
