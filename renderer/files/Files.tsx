import { FileQuestion, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedFile } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, EmptyState, FilePath, Keys, Link, Loaded, SplitPane, usePaneHidden } from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { plural } from '../format/numbers.ts';
import { navigate } from '../navigation/history.ts';
import { toLine } from '../navigation/location.ts';
import { FileTree } from './FileTree.tsx';
import { focusLines } from './focus.ts';
import { showQuickOpen } from './QuickOpen.tsx';
import { Unreadable } from './Unreadable.tsx';
import { Viewer } from './Viewer.tsx';
import './files.css';

function NoFile({ bundle, files }: { bundle: string; files: ListedFile[] }): ReactNode {
  const withErrors = files.filter(({ errors }) => errors > 0).sort((a, b) => b.errors - a.errors);
  const worst = withErrors.slice(0, 6);
  const actions = (
    <>
      <Button onPress={() => showQuickOpen(bundle)}>
        Go to file <Keys keys="Mod+P" />
      </Button>
      {worst.length > 0 && (
        <div className="worst-files stack">
          <h2 className="eyebrow">
            Most errors
            {worst.length < withErrors.length &&
              `: ${worst.length} of ${plural(withErrors.length, 'file')} with errors`}
          </h2>
          {worst.map(({ path, errors }) => (
            <Link key={path} className="row" to={toLine(bundle, path)}>
              <FilePath file={path} />
              <span className="grow" />
              <span className="muted small numeric">{plural(errors, 'error')}</span>
            </Link>
          ))}
        </div>
      )}
    </>
  );
  return (
    <EmptyState icon={FileText} title="Choose a file" action={actions}>
      Every file is stored in full, including those in nested archives.
    </EmptyState>
  );
}

export function Files({ bundle: { id: bundle }, params }: TabProps): ReactNode {
  const query = useApi('listFiles', { bundle });

  const [isTreeHidden] = usePaneHidden('file-tree');
  const file = query.data?.find(({ path }) => path === params.file);

  function content(files: ListedFile[]): ReactNode {
    if (params.file === undefined) return <NoFile bundle={bundle} files={files} />;
    if (!file)
      return (
        <EmptyState icon={FileQuestion} title="The bundle has no such file">
          {params.file}
        </EmptyState>
      );
    if (file.lines === 0) return <Unreadable bundle={bundle} file={file} />;
    return <Viewer key={file.path} bundle={bundle} file={file} params={params} />;
  }

  return (
    <Loaded query={query}>
      {(files) => (
        <SplitPane
          id="file-tree"
          label="file tree"
          initial={320}
          min={200}
          collapsed={isTreeHidden && Boolean(file?.lines)}
        >
          <FileTree
            files={files}
            open={params.file}
            onSelect={(file, how) => navigate(toLine(bundle, file), { replace: how === 'keyboard' })}
            onEnter={focusLines}
          />
          {content(files)}
        </SplitPane>
      )}
    </Loaded>
  );
}
