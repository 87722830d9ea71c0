import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { StoredBundle } from '../../engine/api/index.ts';
import { ErrorBoundary, PaneToggle, Slot } from '../components/index.ts';
import { type BundleTab, type TabProps, useContributions } from '../extension.ts';
import { formatBytes, plural } from '../format/numbers.ts';
import { formatProducts } from '../format/products.ts';
import { formatTime } from '../format/time.ts';
import { openTab } from '../navigation/history.ts';
import { useShortcut } from '../shortcuts/registry.ts';

function factsOf(bundle: StoredBundle): string {
  const { products, collectedAt, platform, clusterPlatforms = [], zone, year, files, bytes } = bundle;
  return [
    collectedAt && `Collected ${formatTime(collectedAt, 'minute')}`,
    platform && `Platform set to ${platform}`,
    ...clusterPlatforms.map((it) => `Platform of ${it.cluster} set to ${it.platform}`),
    zone && `Zone set to ${zone}`,
    year && `Year set to ${year}`,
    `${plural(files, 'file')}, ${formatBytes(bytes)}`,
    formatProducts(products),
  ]
    .filter(Boolean)
    .join(' · ');
}

function TabShortcut({ bundle, tab, number }: { bundle: string; tab: BundleTab; number: number }): null {
  useShortcut({ keys: `Mod+${number}`, label: tab.label, group: 'Bundle' }, () => openTab(bundle, tab.id));
  return null;
}

export function BundleScreen({ bundle, tab, params }: TabProps & { tab: string }): ReactNode {
  const tabs = useContributions((extension) => extension.tabs);
  const current = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const facts = factsOf(bundle);
  if (!current) return null;
  return (
    <div className="screen">
      <div className="bundle-header row">
        <PaneToggle id="sidebar" label="sidebar" keys="Mod+B" group="Window" />
        <div className="grow">
          <h1 className="truncate" title={[bundle.name, bundle.originalName].filter(Boolean).join('\nOriginal name: ')}>
            {bundle.name}
          </h1>
          <p className="truncate muted small" title={facts}>
            {facts}
          </p>
        </div>
        <Slot name="headerActions" props={{ bundle }} />
      </div>
      {tabs.slice(0, 9).map((each, index) => (
        <TabShortcut key={each.id} bundle={bundle.id} tab={each} number={index + 1} />
      ))}
      <div className="bundle-banners stack">
        <Slot name="bundleBanners" props={{ bundle }} />
      </div>
      <Tabs
        className="screen"
        keyboardActivation="manual"
        selectedKey={current.id}
        onSelectionChange={(id) => id !== current.id && openTab(bundle.id, String(id))}
      >
        <TabList className="bundle-tabs" aria-label="Views of this bundle">
          {tabs.map(({ id, label, icon: Icon }) => (
            <Tab key={id} id={id} className="bundle-tab">
              <Icon aria-hidden />
              {label}
            </Tab>
          ))}
        </TabList>
        <TabPanel key={current.id} id={current.id} className="screen">
          <ErrorBoundary>
            <current.Component bundle={bundle} params={params} />
          </ErrorBoundary>
        </TabPanel>
      </Tabs>
    </div>
  );
}
