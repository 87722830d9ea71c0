import { Server } from 'lucide-react';
import type { Extension } from '../extension.ts';
import { Hosts } from './Hosts.tsx';
import { FindingHosts, OpenSelectedHost } from './links.tsx';

export default {
  tabs: [{ id: 'hosts', label: 'Hosts', icon: Server, order: 65, Component: Hosts }],
  headerActions: [{ id: 'host', order: 0, Component: OpenSelectedHost }],
  findingPanels: [{ id: 'hosts', order: 0, Component: FindingHosts }],
} satisfies Extension;
