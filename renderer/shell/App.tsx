import { PackageX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { LIBRARY_POLL_MS, useApi } from '../api/queries.ts';
import {
  Button,
  EmptyState,
  ErrorBoundary,
  Loaded,
  ShownDialogs,
  SplitPane,
  usePaneHidden,
} from '../components/index.ts';
import { useContributions } from '../extension.ts';
import { DropTarget } from '../imports/DropTarget.tsx';
import { ImportQueue } from '../imports/ImportQueue.tsx';
import { useImportJobs } from '../imports/jobs.ts';
import { navigate, useNavigation } from '../navigation/history.ts';
import { HOME } from '../navigation/location.ts';
import { BundleScreen } from './BundleScreen.tsx';
import { useWindowCommands } from './commands.tsx';
import { Home } from './Home.tsx';
import { Sidebar } from './Sidebar.tsx';
import { Toasts } from './Toasts.tsx';
import './shell.css';

function MissingBundle(): ReactNode {
  return (
    <EmptyState
      icon={PackageX}
      title="This bundle is no longer in the library"
      action={<Button onPress={() => navigate(HOME)}>Open another</Button>}
    >
      It was deleted, here or on the command line.
    </EmptyState>
  );
}

export function App(): ReactNode {
  const { location } = useNavigation();
  const bundles = useApi('listBundles', {}, { poll: () => LIBRARY_POLL_MS });
  const pages = useContributions((extension) => extension.pages);
  const queue = <ImportQueue jobs={useImportJobs()} />;
  const [isSidebarHidden] = usePaneHidden('sidebar');
  useWindowCommands();

  const isOpen = ({ id }: StoredBundle): boolean => 'bundle' in location && id.startsWith(location.bundle);
  const bundle = bundles.data?.find(isOpen);
  const page = pages.find(({ id }) => 'page' in location && id === location.page);

  function screen(): ReactNode {
    if (page) return <page.Component params={location.params} />;
    if ('page' in location) return <Home>{queue}</Home>;
    if (bundle) return <BundleScreen bundle={bundle} tab={location.tab} params={location.params} />;
    return <Loaded query={bundles}>{() => <MissingBundle />}</Loaded>;
  }

  return (
    <>
      <title>{[bundle?.name ?? page?.label, 'Bundlescope'].filter(Boolean).join(' – ')}</title>
      <SplitPane
        id="sidebar"
        label="sidebar"
        initial={232}
        min={180}
        max={480}
        collapsed={isSidebarHidden && bundle !== undefined}
      >
        <Sidebar bundles={bundles} open={bundle} />
        <main className="screen">
          <ErrorBoundary key={bundle?.id ?? page?.id}>{screen()}</ErrorBoundary>
          {(page || 'bundle' in location) && queue}
        </main>
      </SplitPane>
      <DropTarget bundle={bundle} page={page} />
      <ShownDialogs />
      <Toasts />
    </>
  );
}
