import { Search as SearchIcon } from 'lucide-react';
import type { StoredBundle } from '../../engine/api/index.ts';
import type { Extension } from '../extension.ts';
import { openTab } from '../navigation/history.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { Search } from './Search.tsx';

function SearchShortcut({ bundle }: { bundle: StoredBundle }): null {
  useShortcut({ keys: 'Mod+Shift+F', label: 'Search this bundle', group: 'Bundle' }, () => {
    openTab(bundle.id, 'search');
    requestAnimationFrame(() => document.querySelector<HTMLInputElement>('.search-text input')?.select());
  });
  return null;
}

export default {
  tabs: [{ id: 'search', label: 'Search', icon: SearchIcon, order: 50, Component: Search }],
  bundleBanners: [{ id: 'search', order: 101, Component: SearchShortcut }],
} satisfies Extension;
