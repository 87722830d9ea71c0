import { BookOpenCheck, Download, FileArchive, FolderOpen, Package, PackagePlus, Search, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InstalledPack, RuleSummary } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import {
  Badge,
  Button,
  EmptyState,
  IconButton,
  Loaded,
  Menu,
  MenuItem,
  Select,
  SeverityIcon,
  SplitPane,
  TextField,
  toastError,
  VirtualList,
} from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { useDebounced } from '../state/debounced.ts';
import { exportPack, removePack } from './actions.tsx';
import { choosePack } from './PackDialog.tsx';
import { RuleView } from './RuleView.tsx';

const ALL = 'all';

function isShown({ pack, enabled }: RuleSummary, show: string): boolean {
  return show === ALL || (show === 'off' ? !enabled : show === (pack === null ? 'built-in' : `pack:${pack}`));
}

function Packs({ packs }: { packs: InstalledPack[] }): ReactNode {
  return (
    <section className="rules-packs" aria-label="Packs">
      <h2 className="eyebrow">Packs</h2>
      {packs.length === 0 && (
        <p className="muted small">
          None yet. Drop one on the window, or choose “Make a rule from this” on any log line.
        </p>
      )}
      {packs.map((pack) => (
        <div key={pack.name}>
          <div className="row">
            <Package aria-hidden className="muted" />
            <span className="grow truncate" title={pack.sha256 ? `SHA-256 ${pack.sha256}` : undefined}>
              {pack.name}{' '}
              <span className="muted small">
                version {pack.version} · {plural(pack.rules, 'rule')}
                {pack.local && ' · yours'}
              </span>
            </span>
            <IconButton
              icon={Download}
              label={`Export ${pack.name}`}
              onPress={() => void exportPack(pack).catch(toastError)}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${pack.name}`}
              onPress={() => void removePack(pack).catch(toastError)}
            />
          </div>
          {pack.fault && <p className="text-error small">{pack.fault}</p>}
        </div>
      ))}
    </section>
  );
}

function Rules({ rules, packs, params }: { rules: RuleSummary[]; packs: InstalledPack[]; params: Params }): ReactNode {
  // A team's own rules come first: they are the few that it looks for.
  const shown = rules
    .filter((rule) => isShown(rule, params.show ?? ALL))
    .sort((a, b) => Number(a.pack === null) - Number(b.pack === null));
  const selected = Math.max(
    0,
    shown.findIndex(({ id }) => id === params.rule),
  );
  const rule = shown[selected]?.id;
  const detail = useApi('getRule', rule === undefined ? null : { rule }, { keepPrevious: true });
  return (
    <SplitPane id="rules" label="list of rules" initial={380} min={260}>
      <div className="screen">
        {rule === undefined ? (
          <div className="scroll" />
        ) : (
          <VirtualList
            label="Rules"
            items={shown}
            rowHeight={48}
            selected={selected}
            onSelect={({ id }) => setParams({ rule: id }, { replace: true })}
          >
            {({ id, title, severity, enabled, pack }) => (
              <>
                <SeverityIcon severity={severity} muted={!enabled} />
                <div className="grow rules-row">
                  <div className={enabled ? 'truncate' : 'truncate muted'} title={title}>
                    {title}
                  </div>
                  <div className="truncate muted small">{id}</div>
                </div>
                {!enabled && <Badge>Disabled</Badge>}
                {pack && <Package aria-label="From a pack" className="muted" />}
              </>
            )}
          </VirtualList>
        )}
        <Packs packs={packs} />
        <output className="statusbar">{plural(shown.length, 'rule')}</output>
      </div>
      {rule === undefined ? (
        <EmptyState icon={BookOpenCheck} title="No rule matches">
          The search looks at ids, titles, causes, steps and examples.
        </EmptyState>
      ) : (
        <div key={rule} className="scroll">
          <Loaded query={detail}>{(data) => <RuleView rule={data} bundle={params.bundle} />}</Loaded>
        </div>
      )}
    </SplitPane>
  );
}

export function RulesPage({ params }: { params: Params }): ReactNode {
  const { q = '' } = params;
  const query = useApi('listRules', { text: useDebounced(q, 100) }, { keepPrevious: true });
  const filters = [
    { id: ALL, label: 'All rules' },
    { id: 'built-in', label: 'Built in' },
    ...(query.data?.packs ?? []).map(({ name }) => ({ id: `pack:${name}`, label: `Pack ${name}` })),
    { id: 'off', label: 'Disabled' },
  ];
  const show = filters.find(({ id }) => id === params.show)?.id ?? ALL;
  return (
    <div className="screen">
      <div className="toolbar rules-header">
        <h1 className="title">Rules</h1>
        <TextField
          className="rules-search"
          label="Search the rules"
          hideLabel
          icon={Search}
          placeholder="Search by a name, a message or a command"
          value={q}
          onChange={(text) => setParams({ q: text || undefined }, { replace: true })}
        />
        <Select
          label="Show"
          hideLabel
          options={filters}
          value={show}
          onChange={(id) => setParams({ show: id }, { replace: true })}
        />
        <Menu trigger={<Button icon={PackagePlus}>Install a pack</Button>}>
          <MenuItem icon={FileArchive} onAction={() => void choosePack('files').catch(toastError)}>
            From a file…
          </MenuItem>
          <MenuItem icon={FolderOpen} onAction={() => void choosePack('folder').catch(toastError)}>
            From a folder…
          </MenuItem>
        </Menu>
      </div>
      <Loaded query={query}>{(listing) => <Rules {...listing} params={{ ...params, show }} />}</Loaded>
    </div>
  );
}
