export interface PickedFile {
  /** Relative, with `/` between folders. */
  path: string;
  file: File;
}

export function chooseFiles(what: 'files' | 'folder'): Promise<PickedFile[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  return new Promise((resolve) => {
    input.addEventListener('cancel', () => resolve([]));
    input.addEventListener('change', () =>
      resolve(Array.from(input.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }))),
    );
    input.click();
  });
}

async function* filesUnder(entry: FileSystemEntry, path: string): AsyncIterable<PickedFile> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    yield { path, file };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) yield* filesUnder(child, `${path}/${child.name}`);
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  // The transfer is emptied when the drop event returns, so take everything before the first await.
  const items = Array.from(transfer.items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const picked: PickedFile[] = [];
  for (const { entry, file } of items) {
    try {
      if (entry?.isDirectory) for await (const found of filesUnder(entry, entry.name)) picked.push(found);
      else if (file) picked.push({ path: file.name, file });
    } catch (cause) {
      throw new Error(`The browser cannot read all of "${entry?.name}": pack it into an archive, and drop that.`, {
        cause,
      });
    }
  }
  if (picked.length === 0 && items.some(({ entry }) => entry)) throw new Error('The dropped folder contains no files.');
  return picked;
}
