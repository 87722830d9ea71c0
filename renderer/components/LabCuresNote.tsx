import type { ReactNode } from 'react';
import type { LabCures } from '../../engine/api/index.ts';
import { Callout } from './Callout.tsx';

export function LabCuresNote({ cures: { cluster, faults } }: { cures: LabCures }): ReactNode {
  return (
    <Callout tone="ok">
      On a live {cluster} test cluster, this rule’s commands fixed {faults.length === 1 ? 'this fault' : 'these faults'}
      :
      {faults.map(({ title, route }) => (
        <p key={title} className="small">
          {title}.{route && ` Route: ${route}.`}
        </p>
      ))}
    </Callout>
  );
}
