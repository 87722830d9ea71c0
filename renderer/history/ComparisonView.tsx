import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type {
  ComparedFinding,
  ComparedObjects,
  Comparison,
  ResourceChange,
  StoredBundle,
} from '../../engine/api/index.ts';
import { Badge, Button, Callout, EvidenceLine, Link, SeverityIcon, useFirstFew } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { toBundle, toFinding } from '../navigation/location.ts';
import { Changes } from './Changes.tsx';
import { Part } from './Part.tsx';

const AT_FIRST = 20;

function Side({ when, bundle }: { when: string; bundle: StoredBundle }): ReactNode {
  return (
    <div className="card history-card grow">
      <span className="eyebrow">{when}</span>
      <div className="row wrap">
        <Link to={toBundle(bundle.id)}>{bundle.name}</Link>
        {bundle.collectedAt && <span className="muted small">{formatTime(bundle.collectedAt, 'minute')}</span>}
      </div>
    </div>
  );
}

const FATES: [keyof ComparedObjects, string][] = [
  ['remaining', 'Still failing'],
  ['added', 'Newly failing'],
  ['changed', 'Failing in another way'],
  ['unchecked', 'Not checked'],
  ['recovered', 'Recovered'],
  ['removed', 'No longer present'],
];
const OBJECTS_AT_FIRST = 6;

function Fate({ name, labels }: { name: string; labels: string[] }): ReactNode {
  const [limit, setLimit] = useState(OBJECTS_AT_FIRST);
  if (labels.length === 0) return null;
  return (
    <p className="history-fate small">
      <span className="muted">{name}:</span> {labels.slice(0, limit).join(', ')}{' '}
      {labels.length > limit && (
        <button type="button" className="link" onClick={() => setLimit(labels.length)}>
          and {formatCount(labels.length - limit)} more
        </button>
      )}
    </p>
  );
}

interface FindingsProps {
  title: string;
  findings: ComparedFinding[];
  bundle: string;
  muted?: boolean;
  children?: ReactNode;
}

function Findings({ title, findings, bundle, muted, children }: FindingsProps): ReactNode {
  const [shown, more] = useFirstFew(findings, AT_FIRST);
  if (findings.length === 0) return null;
  return (
    <Part title={title} count={findings.length}>
      {children}
      <ul className="card history-rows">
        {shown.map((finding) => (
          <li key={finding.id}>
            <div className="row">
              <SeverityIcon severity={finding.severity} muted={muted} />
              <Link to={toFinding(bundle, finding.id)}>{finding.title}</Link>
              {finding.state === 'latent' && <Badge>At risk</Badge>}
            </div>
            {FATES.map(([fate, name]) => (
              <Fate key={fate} name={name} labels={finding.objects[fate]} />
            ))}
            {finding.doubt && <p className="history-fate small muted">{finding.doubt}</p>}
          </li>
        ))}
      </ul>
      {more}
    </Part>
  );
}

function Resource({ resource }: { resource: ResourceChange }): ReactNode {
  const { kind, namespace, name, change, fields, moreFields } = resource;
  return (
    <div className="card history-card">
      <div className="row">
        <strong className="truncate">{`${kind} ${namespace ? `${namespace}/` : ''}${name}`}</strong>
        {change !== 'changed' && <Badge>{change === 'added' ? 'Only after' : 'Only before'}</Badge>}
      </div>
      {fields.length > 0 && <Changes heading="Field" absent="not set" rows={fields} />}
      {moreFields > 0 && <p className="muted small">And {plural(moreFields, 'more field')}.</p>}
    </div>
  );
}

/** `more` counts what the engine left out. */
function LongPart({ title, items, more }: { title: string; items: ReactNode[]; more: number }): ReactNode {
  const [showsAll, setShowsAll] = useState(items.length <= AT_FIRST);
  if (items.length === 0) return null;
  return (
    <Part title={title} count={items.length + more}>
      {showsAll ? items : items.slice(0, AT_FIRST)}
      <div>
        {!showsAll && (
          <Button onPress={() => setShowsAll(true)}>Show {formatCount(items.length - AT_FIRST)} more</Button>
        )}
        {showsAll && more > 0 && <p className="muted">And {formatCount(more)} more.</p>}
      </div>
    </Part>
  );
}

export function ComparisonView({ comparison }: { comparison: Comparison }): ReactNode {
  const { before, after, cautions, findings, versions, resources, patterns } = comparison;
  const unchecked = findings.gone.filter(({ basis }) => basis === 'unchecked');
  const gone = findings.gone.filter(({ basis }) => basis !== 'unchecked');
  const tally = [
    `${plural(gone.length, 'finding')} gone, ${findings.still.length} still there, ${findings.new.length} new`,
    findings.changed.length > 0 && `${findings.changed.length} changed`,
    unchecked.length > 0 && `${unchecked.length} not checked`,
  ];
  return (
    <div className="scroll">
      <div className="page" key={before.id + after.id}>
        <div className="stack">
          <h2 className="title">{tally.filter(Boolean).join(', ')}</h2>
          <div className="row">
            <Side when="Before" bundle={before} />
            <ArrowRight aria-hidden className="muted" />
            <Side when="After" bundle={after} />
          </div>
          {cautions.map((caution) => (
            <Callout key={caution} tone="warning">
              {caution}
            </Callout>
          ))}
        </div>
        <Findings title="New" findings={findings.new} bundle={after.id} />
        <Findings title="Still there" findings={findings.still} bundle={after.id} />
        <Findings title="Changed" findings={findings.changed} bundle={before.id}>
          <p className="muted">The same objects still fail, but in another way.</p>
        </Findings>
        <Findings title="Gone" findings={gone} bundle={before.id} muted />
        <Findings title="Not checked" findings={unchecked} bundle={before.id}>
          <p className="muted">The later bundle does not have the data to check these, so they may still be there.</p>
        </Findings>
        {versions.length > 0 && (
          <Part title="Versions">
            <div className="card history-card">
              <Changes
                heading="Product"
                absent="not seen"
                rows={versions.map((it) => ({ ...it, field: it.product }))}
              />
            </div>
          </Part>
        )}
        <LongPart
          title="New error patterns"
          more={comparison.morePatterns}
          items={patterns.map(({ pattern, count, evidence }, index) => (
            <div key={index} className="stack">
              <div className="row">
                <Badge>{formatCount(count)}×</Badge>
                <span className="mono truncate">{pattern}</span>
              </div>
              <EvidenceLine bundle={after.id} evidence={evidence} />
            </div>
          ))}
        />
        <LongPart
          title="Changed resources"
          more={comparison.moreResources}
          items={resources.map((resource, index) => (
            <Resource key={index} resource={resource} />
          ))}
        />
      </div>
    </div>
  );
}
