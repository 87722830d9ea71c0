import type { MenuItemConstructorOptions as Item } from 'electron';
import type { StoredBundle } from '../engine/api/index.ts';
import type { HostCommand, HostEvent } from '../renderer/host/host.ts';

const RECENT_BUNDLES = 10;
const LONGEST_LABEL = 70;

export interface RecentBundle {
  id: string;
  label: string;
}

export function recentOf(bundles: Pick<StoredBundle, 'id' | 'name' | 'caseId'>[]): RecentBundle[] {
  return bundles.slice(0, RECENT_BUNDLES).map(({ id, name, caseId }) => {
    const text = (caseId ? `${name} (case ${caseId})` : name).replace(/\p{C}/gu, ' ');
    const short = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
    // A single ampersand would mark the next letter as an access key.
    return { id, label: short.replaceAll('&', '&&') };
  });
}

export function menuTemplate(recent: RecentBundle[], send: (event: HostEvent) => void): Item[] {
  const mac = process.platform === 'darwin';
  const separator: Item = { type: 'separator' };
  const item = (label: string, command: HostCommand, accelerator: string): Item => ({
    id: command,
    label,
    accelerator,
    click: () => send({ type: 'command', command }),
  });
  const recentItems = recent.map(({ id, label }): Item => ({
    label,
    click: () => send({ type: 'show-bundle', bundle: id }),
  }));

  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('Open Bundle…', 'open-files', 'CmdOrCtrl+O'),
        item('Open Folder…', 'open-folder', 'CmdOrCtrl+Shift+O'),
        { id: 'recent', label: 'Recent Bundles', enabled: recent.length > 0, submenu: recentItems },
        item('Paste Text…', 'paste-text', 'CmdOrCtrl+Shift+V'),
        separator,
        item('Report…', 'report', 'CmdOrCtrl+E'),
        separator,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Go',
      submenu: [
        item('Back', 'back', mac ? 'Cmd+[' : 'Alt+Left'),
        item('Forward', 'forward', mac ? 'Cmd+]' : 'Alt+Right'),
      ],
    },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [item('Keyboard Shortcuts', 'shortcuts', 'CmdOrCtrl+/'), ...(mac ? [] : [{ role: 'about' } as const])],
    },
  ];
}
