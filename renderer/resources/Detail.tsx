import { ArrowUpRight, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useApi } from '../api/queries.ts';
import { Badge, Button, CopyButton, EmptyState, IconButton, Loaded } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { navigate, setParams } from '../navigation/history.ts';
import { toLine, toSearch } from '../navigation/location.ts';
import { HealthIcon } from './HealthIcon.tsx';
import { Copies, Events, Logs, Overview, type PanelProps } from './panels.tsx';
import { paramsOf, type Selection } from './selection.ts';

/** The rest is in Files, which can scroll any length. */
const YAML_LINES = 3000;
const YAML_KEY = /^(\s*(?:- )*)([\w./-]+:)(?= |$)/;

function Yaml({ resource: { yaml } }: PanelProps): ReactNode {
  const lines = yaml.trimEnd().split('\n');
  return (
    <div className="resources-panel">
      <pre className="resources-yaml">
        {lines.slice(0, YAML_LINES).map((line, index) => {
          const [whole = '', indent, key] = YAML_KEY.exec(line) ?? [];
          return (
            <div key={index}>
              {indent}
              <span>{key}</span>
              {line.slice(whole.length)}
            </div>
          );
        })}
      </pre>
      {lines.length > YAML_LINES && (
        <p className="muted">And {formatCount(lines.length - YAML_LINES)} more lines: open its source in Files.</p>
      )}
    </div>
  );
}

function View({ bundle, resource, panel }: PanelProps & { panel: string | undefined }): ReactNode {
  const { kind, name, namespace, health, file, line, partial, heldBy, events, logs, copies, yaml } = resource;
  const panels = [
    { id: 'overview', label: 'Overview', Panel: Overview },
    { id: 'yaml', label: 'YAML', Panel: Yaml },
    { id: 'events', label: 'Events', count: events.length, Panel: Events },
    { id: 'logs', label: 'Logs', count: logs.length, Panel: Logs },
    ...(copies.length > 0 ? [{ id: 'copies', label: 'Other copies', count: copies.length, Panel: Copies }] : []),
  ];
  const current = panels.find(({ id }) => id === panel)?.id ?? 'overview';
  return (
    <Tabs
      className="screen resources-detail"
      selectedKey={current}
      onSelectionChange={(id) => setParams({ panel: String(id) }, { replace: true })}
    >
      <header className="row">
        <HealthIcon health={health} />
        <h2 className="truncate">
          <span className="muted">
            {kind} {namespace && `${namespace}/`}
          </span>
          {name}
        </h2>
        {partial && <Badge title="Read from a table or a description, which leaves fields out">Partial</Badge>}
        {heldBy && <Badge title={`Declared inside ${heldBy}`}>Nested</Badge>}
        <span className="grow" />
        <CopyButton iconOnly label="Copy the YAML" text={yaml} />
        <IconButton
          icon={ArrowUpRight}
          label="Open its source in Files"
          onPress={() => navigate(toLine(bundle, file, line))}
        />
        <IconButton icon={X} label="Close the details" onPress={() => setParams(paramsOf({ kind }))} />
      </header>
      <TabList className="bundle-tabs" aria-label="Details">
        {panels.map(({ id, label, count }) => (
          <Tab key={id} id={id} className="bundle-tab">
            {label}
            {count !== undefined && <span className="muted small">{formatCount(count)}</span>}
          </Tab>
        ))}
      </TabList>
      {panels.map(({ id, Panel }) => (
        <TabPanel key={id} id={id} className="scroll">
          <Panel key={resource.id} bundle={bundle} resource={resource} />
        </TabPanel>
      ))}
    </Tabs>
  );
}

export function Detail({
  bundle,
  selection,
  panel,
}: {
  bundle: string;
  selection: Selection;
  panel?: string;
}): ReactNode {
  const query = useApi('getResource', { bundle, ...selection }, { keepPrevious: true });
  return (
    <Loaded query={query}>
      {(resource) =>
        resource ? (
          <View bundle={bundle} resource={resource} panel={panel} />
        ) : (
          <EmptyState
            icon={SearchX}
            title={`${selection.kind} ${selection.name} is not in the bundle`}
            action={<Button onPress={() => navigate(toSearch(bundle, selection.name))}>Search for its name</Button>}
          >
            Something else refers to it, but it was not collected, or no longer existed.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
