import type { UseQueryResult } from '@tanstack/react-query';
import { ArrowLeft, ArrowRight, Keyboard, Plus, Search } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { Button, IconButton, Loaded, TextField } from '../components/index.ts';
import { useContributions } from '../extension.ts';
import { OpenMenu } from '../imports/OpenMenu.tsx';
import { goBack, goForward, navigate, useNavigation } from '../navigation/history.ts';
import { HOME, toPage } from '../navigation/location.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import logo from '../styles/icon.svg?no-inline';
import { BundleList } from './BundleList.tsx';
import { BACK_KEYS, FORWARD_KEYS, showHelp } from './commands.tsx';

function LibrarySearch(): ReactNode {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useShortcut({ keys: 'Mod+K', label: 'Search all bundles', group: 'Window' }, () => input.current?.focus());
  const submit = (): void => {
    navigate(toPage('library', { q: text.trim() || undefined }));
    setText('');
  };
  return (
    <TextField
      label="Search all bundles"
      hideLabel
      placeholder="Search all bundles"
      icon={Search}
      inputRef={input}
      value={text}
      onChange={setText}
      onSubmit={submit}
    />
  );
}

interface SidebarProps {
  bundles: UseQueryResult<StoredBundle[]>;
  open: StoredBundle | undefined;
}

export function Sidebar({ bundles, open }: SidebarProps): ReactNode {
  const { location, canGoBack, canGoForward } = useNavigation();
  const pages = useContributions((extension) => extension.pages);
  return (
    <nav className="sidebar screen" aria-label="Library">
      <div className="sidebar-top">
        <button type="button" className="sidebar-brand row grow" onClick={() => navigate(HOME)}>
          <img src={logo} alt="" />
          <span className="truncate">Bundlescope</span>
        </button>
        <IconButton icon={ArrowLeft} label="Back" repeats keys={BACK_KEYS} isDisabled={!canGoBack} onPress={goBack} />
        <IconButton
          icon={ArrowRight}
          label="Forward"
          repeats
          keys={FORWARD_KEYS}
          isDisabled={!canGoForward}
          onPress={goForward}
        />
      </div>
      <div className="sidebar-actions stack">
        <OpenMenu trigger={<Button icon={Plus}>Open bundle</Button>} />
        {pages.some(({ id }) => id === 'library') && <LibrarySearch />}
      </div>
      <div className="sidebar-list scroll">
        <Loaded query={bundles}>{(all) => <BundleList bundles={all} open={open} />}</Loaded>
      </div>
      <div className="sidebar-pages">
        {pages.map(({ id, label, icon: Icon }) => (
          <button
            key={id}
            type="button"
            className="sidebar-item"
            aria-current={'page' in location && location.page === id && 'page'}
            onClick={() => navigate(toPage(id))}
          >
            <Icon aria-hidden className="muted" />
            {label}
          </button>
        ))}
        <button type="button" className="sidebar-item" onClick={showHelp}>
          <Keyboard aria-hidden className="muted" />
          Shortcuts
        </button>
      </div>
    </nav>
  );
}
