import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Link, Section, useFirstFew } from '../components/index.ts';
import type { Slots } from '../extension.ts';
import { navigate, useNavigation } from '../navigation/history.ts';
import { type Location, toHost } from '../navigation/location.ts';

const HOST_LABEL = /^(?:Node|BoshInstance) (\S+)$/;

/** The node or VM that is selected in Resources, or whose lane is in the timeline. */
function selectedHost(location: Location): string | undefined {
  const { kind, name, cluster, by, lane } = location.params;
  const tab = 'tab' in location ? location.tab : undefined;
  if (tab === 'resources' && name && HOST_LABEL.test(`${kind} ${name}`)) return cluster ? `${cluster}/${name}` : name;
  // The lane of lines with no node has a name that no node can have.
  return tab === 'timeline' && by === 'node' && !lane?.includes(' ') ? lane : undefined;
}

export function OpenSelectedHost({ bundle }: Slots['headerActions']): ReactNode {
  const host = selectedHost(useNavigation().location);
  if (!host) return null;
  return (
    <Button icon={Server} onPress={() => navigate(toHost(bundle.id, host))}>
      Open this host
    </Button>
  );
}

export function FindingHosts({
  bundle,
  finding: { subject, affected, chain = [], cluster },
}: Slots['findingPanels']): ReactNode {
  const labels = [subject, ...affected, ...chain.map(({ object }) => object)];
  const [names, more] = useFirstFew([...new Set(labels.flatMap((label) => HOST_LABEL.exec(label)?.[1] ?? []))], 5);
  if (names.length === 0) return null;
  return (
    <Section title="Hosts">
      {names.map((name) => (
        <Link key={name} to={toHost(bundle.id, cluster ? `${cluster}/${name}` : name)}>
          Boots, restarts, OOM kills, disks and memory of {name}
        </Link>
      ))}
      {more}
    </Section>
  );
}
