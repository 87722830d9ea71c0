import type { ReactNode } from 'react';
import type { ChainStep } from '../../engine/api/index.ts';
import { Section } from '../components/index.ts';
import { Cited, ObjectLabel } from './Cited.tsx';

export function Chain({ bundle, chain }: { bundle: string; chain: ChainStep[] }): ReactNode {
  return (
    <Section title="From cause to impact">
      <ol className="chain card">
        {chain.map(({ object, relation, state, evidence }, index) => (
          <li key={index}>
            <Cited bundle={bundle} evidence={evidence}>
              <ObjectLabel label={object} /> {relation && <span className="muted">{relation} it</span>}{' '}
              <span className="object-state">{state}</span>
            </Cited>
          </li>
        ))}
      </ol>
    </Section>
  );
}
