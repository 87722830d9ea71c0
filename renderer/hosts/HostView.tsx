import { ChevronLeft, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HostPage } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { useSliced } from '../api/sliced.ts';
import { Badge, Button, DetailPane, EvidenceLine, FilePath, IconButton, Link, Loaded } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { navigate, setParams } from '../navigation/history.ts';
import { type Params, toBundle, toLine, toResource } from '../navigation/location.ts';
import { NO_FIGURE } from './parts.tsx';
import { Boots, Disks, Kills, MemoryUse, NodeObject, Units } from './sections.tsx';

const [FIRST_LINES, MORE_LINES] = [20, 100];

interface OfHost {
  bundle: string;
  host: string;
}

function FigureLines({ title, ...input }: OfHost & { figure: string; title: string }): ReactNode {
  const [limit, setLimit] = useState(FIRST_LINES);
  const query = useApi('listFigureLines', { ...input, limit }, { keepPrevious: true });
  const { bundle } = input;
  return (
    <section className="screen" aria-label="Lines for this value">
      <div className="toolbar">
        <h3 className="grow truncate">{title}</h3>
        <IconButton icon={X} label="Close the lines" onPress={() => setParams(NO_FIGURE, { replace: true })} />
      </div>
      <Loaded query={query}>
        {({ count, lines }) => (
          <div className="scroll stack hosts-lines">
            {lines.map(({ copies, ...evidence }) => (
              <div key={`${evidence.line} ${evidence.file}`}>
                <EvidenceLine bundle={bundle} evidence={evidence} />
                {copies.map(({ file, line }) => (
                  <p key={`${line} ${file}`} className="row small hosts-copy">
                    <span className="muted numeric">Also in</span>
                    <Link className="truncate" to={toLine(bundle, file, line)}>
                      <FilePath file={file} line={line} />
                    </Link>
                  </p>
                ))}
              </div>
            ))}
            {count > lines.length && (
              <button type="button" className="link small" onClick={() => setLimit(limit + MORE_LINES)}>
                Show earlier lines ({formatCount(count - lines.length)} more)
              </button>
            )}
          </div>
        )}
      </Loaded>
    </section>
  );
}

function Page({ bundle, page }: { bundle: string; page: HostPage }): ReactNode {
  const { name, cluster, state, isFailing, node } = page;
  return (
    <div className="scroll">
      <div className="page hosts-page">
        <header className="row wrap">
          <h2 className="title">{name}</h2>
          {cluster && <Badge>{cluster}</Badge>}
          {state && <Badge tone={isFailing ? 'error' : 'ok'}>{state}</Badge>}
          <span className="grow" />
          {node && <Link to={toResource(bundle, node.ref)}>Open its Node</Link>}
          <Button size="small" icon={ChevronLeft} onPress={() => navigate(toBundle(bundle, 'hosts'))}>
            All hosts
          </Button>
        </header>
        <Boots bundle={bundle} boots={page.boots} />
        <Units bundle={bundle} units={page.units} />
        <Kills bundle={bundle} kills={page.oomKills} containers={node?.oomKilled ?? []} />
        <Disks disks={page.disks} />
        <MemoryUse memory={page.memory} />
        {node && <NodeObject node={node} />}
      </div>
    </div>
  );
}

export function HostView({
  bundle,
  host,
  params: { figure, title = 'Lines' },
}: OfHost & { params: Params }): ReactNode {
  const query = useSliced('getHost', { bundle, host });
  const detail = figure && <FigureLines key={figure} bundle={bundle} host={host} figure={figure} title={title} />;
  return (
    <DetailPane id="hosts" label="lines for this value" detail={detail}>
      <Loaded query={query}>{(page) => <Page key={page.id} bundle={bundle} page={page} />}</Loaded>
    </DetailPane>
  );
}
