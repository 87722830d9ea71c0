import {
  CircleAlert,
  Eye,
  Info,
  type LucideIcon,
  OctagonX,
  Pencil,
  RefreshCw,
  Trash2,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Risk, Severity } from '../../engine/api/index.ts';
import './badge.css';

export type Tone = 'neutral' | 'accent' | 'ok' | 'warning' | 'error';

export function Badge({
  tone = 'neutral',
  icon: Icon,
  title,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={`badge tone-${tone}`} title={title}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

interface Look {
  label: string;
  icon: LucideIcon;
  tone: Tone;
}

// Each has its own shape and word, so that colour is never the only sign.
const SEVERITIES: Record<Severity, Look> = {
  critical: { label: 'Critical', icon: OctagonX, tone: 'error' },
  error: { label: 'Error', icon: CircleAlert, tone: 'error' },
  warning: { label: 'Warning', icon: TriangleAlert, tone: 'warning' },
  info: { label: 'Info', icon: Info, tone: 'neutral' },
};

const RISKS: Record<Risk, Look> = {
  'read-only': { label: 'Read-only', icon: Eye, tone: 'neutral' },
  changes: { label: 'Changes', icon: Pencil, tone: 'accent' },
  disruptive: { label: 'Disruptive', icon: RefreshCw, tone: 'warning' },
  destructive: { label: 'Destructive', icon: Trash2, tone: 'error' },
};

export function SeverityIcon({ severity, muted }: { severity: Severity; muted?: boolean }): ReactNode {
  const { label, icon: Icon, tone } = SEVERITIES[severity];
  return <Icon aria-label={label} className={`severity-icon tone-${muted ? 'neutral' : tone}`} />;
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  const { label, ...look } = SEVERITIES[severity];
  return <Badge {...look}>{label}</Badge>;
}

export function RiskBadge({ risk }: { risk: Risk }): ReactNode {
  const { label, ...look } = RISKS[risk];
  return <Badge {...look}>{label}</Badge>;
}
