import { useEffect, useEffectEvent } from 'react';
import { refresh } from '../api/queries.ts';
import { showDialog } from '../components/index.ts';
import type { HostCommand } from '../host/host.ts';
import { host } from '../host/index.ts';
import { useOpener } from '../imports/open.ts';
import { askForText } from '../imports/PasteDialog.tsx';
import { goBack, goForward, navigate } from '../navigation/history.ts';
import { toBundle } from '../navigation/location.ts';
import { HelpSheet } from '../shortcuts/HelpSheet.tsx';
import { isMac } from '../shortcuts/keys.ts';
import { dispatchShortcut, useHostCommand, useShortcut } from '../shortcuts/registry.ts';

// On a Mac, Option with an arrow moves by words.
export const BACK_KEYS = isMac ? 'Mod+[' : 'Alt+ArrowLeft';
export const FORWARD_KEYS = isMac ? 'Mod+]' : 'Alt+ArrowRight';

export function showHelp(): void {
  showDialog((close) => <HelpSheet onClose={close} />);
}

function useCommand(command: HostCommand, keys: string, label: string, run: () => void): void {
  useShortcut({ keys, label, group: 'Window' }, run);
  useHostCommand(command, run);
}

function followMouseButtons(event: MouseEvent): void {
  const go = { 3: goBack, 4: goForward }[event.button];
  if (!go) return;
  event.preventDefault();
  go();
}

/** What the keyboard, the native menu and the mouse's side buttons do on every screen. */
export function useWindowCommands(): void {
  const { choose, open } = useOpener();
  const openPaths = useEffectEvent(open);
  useCommand('open-files', 'Mod+O', 'Open files', () => choose('files'));
  useCommand('open-folder', 'Mod+Shift+O', 'Open a folder', () => choose('folder'));
  useCommand('paste-text', 'Mod+Shift+V', 'Paste text', () => askForText());
  useCommand('back', BACK_KEYS, 'Back', goBack);
  useCommand('forward', FORWARD_KEYS, 'Forward', goForward);
  useCommand('shortcuts', '?', 'Keyboard shortcuts', showHelp);

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', dispatchShortcut, { capture: true, signal: listening.signal });
    // A browser follows them by itself.
    if (host.kind === 'desktop') window.addEventListener('mouseup', followMouseButtons, { signal: listening.signal });
    const unsubscribe = host.subscribe((event) => {
      if (event.type === 'open-paths') openPaths(event.paths);
      if (event.type === 'show-bundle') void refresh('listBundles').then(() => navigate(toBundle(event.bundle)));
    });
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, []);
}
