import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BrokenObject, ClusterState, Gap, ReadyCount } from '../../engine/api/index.ts';
import { Badge, Link, Section } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { toBundle, toFinding } from '../navigation/location.ts';
import { Cited, ObjectLabel } from './Cited.tsx';
import { FirstFew } from './lists.tsx';
import type { Judged } from './outline.ts';

const COUNTED: Record<ClusterState['type'], ReadyCount['of'][]> = {
  cluster: ['nodes', 'workloads', 'pods'],
  director: ['instances', 'processes'],
};
const LABELS: Record<ReadyCount['of'], string> = {
  nodes: 'Nodes ready',
  workloads: 'Workloads ready',
  pods: 'Pods ready or completed',
  instances: 'Instances running',
  processes: 'Processes running',
};
const NAMESPACES_NAMED = 3;

function Tile({ of, count }: { of: ReadyCount['of']; count: ReadyCount | undefined }): ReactNode {
  const { ready = 0, unknown = 0, total = 0 } = count ?? {};
  const failing = total - ready - unknown;
  const isKnown = count && (total === 0 || unknown < total);
  return (
    <div className="tile">
      <dt className="muted small">{LABELS[of]}</dt>
      <dd>
        {isKnown ? (
          <span className={`tile-count numeric ${failing > 0 ? 'text-error' : ''}`}>{formatCount(ready)}</span>
        ) : (
          <span className="tile-count muted">?</span>
        )}{' '}
        <span className="muted">
          {count ? `of ${formatCount(total)}` : 'not listed'}
          {isKnown && unknown > 0 && `, ${formatCount(unknown)} unknown`}
        </span>
        <div className="tile-bar" aria-hidden>
          {Object.entries({ ready, failing, unknown }).map(
            ([part, share]) => share > 0 && <span key={part} className={`tile-${part}`} style={{ flexGrow: share }} />,
          )}
        </div>
      </dd>
    </div>
  );
}

/** Broken objects under the finding that accounts for them. */
function Broken({ report, objects }: { report: Judged; objects: BrokenObject[] }): ReactNode {
  const { id: bundle } = report.bundle;
  const finding = report.findings.find(({ id }) => id === objects[0]?.finding);
  return (
    <div className="broken-group">
      <FirstFew items={objects} first={4}>
        {({ object, host, state, evidence }) => (
          <Cited bundle={bundle} evidence={evidence}>
            <ObjectLabel label={object} /> {host && <span className="muted">on {host}</span>}{' '}
            <span className="object-state">{state}</span>
          </Cited>
        )}
      </FirstFew>
      <p className="broken-cause muted small">
        <CornerDownRight aria-hidden />
        {finding ? <Link to={toFinding(bundle, finding.id)}>{finding.title}</Link> : 'No finding names this'}
        {finding && report.dismissed.has(finding.id) && <Badge>Dismissed</Badge>}
      </p>
    </div>
  );
}

function byCause(objects: BrokenObject[]): BrokenObject[][] {
  const causes = new Set(objects.map(({ finding }) => finding));
  return [...causes].map((cause) => objects.filter(({ finding }) => finding === cause));
}

function gapLabel({ listed, namespaces }: Gap): string {
  if (listed !== 'some namespaces') return listed === 'nothing' ? 'Not listed' : 'Not known to be complete';
  return `Listed in full only in ${namespaces.length > NAMESPACES_NAMED ? plural(namespaces.length, 'namespace') : namespaces.join(', ')}`;
}

function Heading({ bundle, cluster }: { bundle: string; cluster: ClusterState }): ReactNode {
  const { type, name, platform, versions, collectedAt } = cluster;
  const told = platform?.evidence ?? versions[0]?.evidence;
  const title = (
    <>
      <strong className="cluster-name">
        {type === 'director' ? 'BOSH Director' : 'Cluster'} {name}
      </strong>{' '}
      {type === 'cluster' && (
        <Badge tone={platform ? 'accent' : 'neutral'}>{platform?.name ?? 'Platform unknown'}</Badge>
      )}{' '}
      {versions.map(({ product, version }) => (
        <Badge key={version}>
          {product} {version}
        </Badge>
      ))}{' '}
      {collectedAt && <span className="muted small">{formatTime(collectedAt, 'minute')}</span>}
    </>
  );
  return (
    <header>
      {told ? (
        <Cited bundle={bundle} evidence={told}>
          {title}
        </Cited>
      ) : (
        <div className="cited-statement">{title}</div>
      )}
    </header>
  );
}

function Cluster({ report, cluster }: { report: Judged; cluster: ClusterState }): ReactNode {
  const { type, ready, broken, notListed } = cluster;
  const noneBroken = ready.some(({ unknown, total }) => unknown < total)
    ? 'No object in the bundle reports a failure'
    : 'The bundle does not show what is running';
  const unlisted = broken.count - broken.objects.length;
  return (
    <div className="cluster card">
      <Heading bundle={report.bundle.id} cluster={cluster} />
      {ready.length > 0 && (
        <dl className="tiles">
          {COUNTED[type].map((of) => (
            <Tile key={of} of={of} count={ready.find((count) => count.of === of)} />
          ))}
        </dl>
      )}
      <div className="broken">
        <h4>{broken.count > 0 ? plural(broken.count, 'broken object') : noneBroken}</h4>
        {broken.count > 0 && (
          <FirstFew items={byCause(broken.objects)} first={4}>
            {(each) => <Broken report={report} objects={each} />}
          </FirstFew>
        )}
        {unlisted > 0 && (
          <p className="muted small">
            Only the first {broken.objects.length} are listed here.{' '}
            <Link to={toBundle(report.bundle.id, 'resources')}>See all in Resources</Link>
          </p>
        )}
      </div>
      {notListed.length > 0 && (
        <div className="gaps small">
          <dl>
            {notListed.map((gap) => (
              <div key={gap.kinds[0]}>
                <dt title={gap.namespaces.join(', ')}>{gapLabel(gap)}</dt>
                <dd className="muted">{gap.kinds.join(', ')}</dd>
              </div>
            ))}
          </dl>
          <p className="muted">Where a kind was not listed in full, a missing object proves nothing.</p>
        </div>
      )}
    </div>
  );
}

export function StateAtCollection({ report }: { report: Judged }): ReactNode {
  const clusters = report.stateAtCollection;
  return (
    <Section title="State at collection">
      {!clusters && (
        <p className="muted">An earlier release analysed this bundle. Analyse it again to see its state.</p>
      )}
      {clusters?.length === 0 && <p className="muted">The bundle has no state of a cluster or Director.</p>}
      {clusters && clusters.length > 0 && (
        <FirstFew items={clusters} first={4}>
          {(cluster) => <Cluster report={report} cluster={cluster} />}
        </FirstFew>
      )}
    </Section>
  );
}
