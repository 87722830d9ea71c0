import { CircleAlert, CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Health } from '../../engine/api/index.ts';

const LOOKS = {
  failing: { Icon: CircleAlert, label: 'Failing', className: 'text-error' },
  healthy: { Icon: CircleCheck, label: 'Healthy', className: 'text-ok' },
  unknown: { Icon: CircleDashed, label: 'Health not stated', className: 'resources-unknown' },
};

export function HealthIcon({ health }: { health: Health }): ReactNode {
  const { Icon, label, className } = LOOKS[health];
  return <Icon aria-label={label} className={className} />;
}
