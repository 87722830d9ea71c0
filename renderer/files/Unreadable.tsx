import { Download, File, FileDigit } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedFile } from '../../engine/api/index.ts';
import { Button, EmptyState } from '../components/index.ts';
import { formatBytes } from '../format/numbers.ts';
import { saveFile } from './export.ts';

/** A file with no lines to show. */
export function Unreadable({ bundle, file }: { bundle: string; file: ListedFile }): ReactNode {
  if (!file.binary)
    return (
      <EmptyState icon={File} title="This file is empty">
        {file.path}
      </EmptyState>
    );
  const save = (
    <Button icon={Download} onPress={() => saveFile(bundle, file.path)}>
      Save this file
    </Button>
  );
  return (
    <EmptyState icon={FileDigit} title="This file is not text" action={save}>
      {file.path} ({formatBytes(file.size)})
    </EmptyState>
  );
}
