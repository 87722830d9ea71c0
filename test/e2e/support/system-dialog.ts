import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { DesktopApp } from './desktop-app.ts';

const xdotool = async (...args: string[]) => (await promisify(execFile)('xdotool', args)).stdout.trim();

/** Save or Open, in the lower right corner. The dialog has no default button for Enter to press. */
async function clickLastButton(window: string) {
  const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(await xdotool('getwindowgeometry', window))!;
  await xdotool('mousemove', '--window', window, `${Number(width) - 40}`, `${Number(height) - 22}`, 'click', '1');
}

/** Runs an action that opens GTK's file dialog, and types a path into it, or with null presses Escape. */
export async function inSystemDialog(app: DesktopApp, path: string | null, action: () => Promise<unknown>) {
  const pid = String(await app.electron.evaluate(() => process.pid));
  // It exits with 1 when it finds nothing.
  const windows = async () => (await xdotool('search', '--onlyvisible', '--pid', pid).catch(() => '')).split('\n');
  const before = ['', ...(await windows())];
  await action();
  let dialog: string | undefined;
  await expect
    .poll(async () => (dialog = (await windows()).find((it) => !before.includes(it))), "the system's dialog is shown")
    .toBeDefined();
  const isShown = async () => (await windows()).includes(dialog!);
  // A virtual display has no window manager to give it the keys.
  await xdotool('windowfocus', '--sync', dialog!);
  if (path !== null) {
    await xdotool('key', 'ctrl+l', 'ctrl+a');
    await xdotool('type', path);
  }
  // The first click may only close GTK's list of completions.
  await expect(async () => {
    if (await isShown()) await (path === null ? xdotool('key', 'Escape') : clickLastButton(dialog!));
    await expect.poll(isShown, { timeout: 2000 }).toBe(false);
  }, "the system's dialog is closed").toPass({ timeout: 30_000 });
}
