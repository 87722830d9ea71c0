import { app, protocol, type Session, type WebContents } from 'electron';
import { loadPage, SECURITY_HEADERS } from '../hosting/page.ts';

export const SCHEME = 'bundlescope';
export const APP_URL = `${SCHEME}://app/`;

/** The guards that must be set before Electron is ready. */
export function guardApp(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // Chromium has traffic of its own, which no session sees: let no name or address resolve, and look for no proxy.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');
  // The window stores no password, so it has no reason to ask for the user's keyring.
  app.commandLine.appendSwitch('password-store', 'basic');
  app.on('session-created', guardSession);
  app.on('web-contents-created', (_, contents) => guardContents(contents));
}

function guardSession(session: Session): void {
  // Electron downloads a dictionary for each language listed, even when no page checks spelling.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !url.startsWith(APP_URL) }));
  session.on('will-download', (event) => event.preventDefault());
}

function guardContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

export async function servePage(rendererDir: string): Promise<void> {
  const find = await loadPage(rendererDir);
  protocol.handle(SCHEME, async ({ url }) => {
    const file = await find(new URL(url).pathname.slice(1));
    if (!file) return new Response(null, { status: 404, headers: SECURITY_HEADERS });
    return new Response(file.body, { headers: { ...SECURITY_HEADERS, 'content-type': file.type } });
  });
}
