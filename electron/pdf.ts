import { randomUUID } from 'node:crypto';
import { app, BrowserWindow, session } from 'electron';
import { APP_URL, SCHEME } from './guards.ts';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  'cache-control': 'no-store',
};
const LETTER_COUNTRIES = /^(?:US|CA|MX|PH|CL|CO|VE|CR|GT|PA|PR|DO|SV|NI)$/;

/** By address, each for as long as it is being printed. */
const reports = new Map<string, string>();

/**
 * Prints a report in a hidden window that has no script and no bridge. Its session is kept in memory, has the guards
 * of every session, and can load nothing but the report.
 */
export async function pdfOf(html: string): Promise<Buffer> {
  const printing = session.fromPartition('pdf');
  if (!printing.protocol.isProtocolHandled(SCHEME))
    printing.protocol.handle(
      SCHEME,
      ({ url }) => new Response(reports.get(url), { status: reports.has(url) ? 200 : 404, headers: HEADERS }),
    );
  const url = APP_URL + randomUUID();
  const hidden = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, javascript: false, spellcheck: false, devTools: false },
  });
  reports.set(url, html);
  try {
    await hidden.loadURL(url);
    return await hidden.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.test(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    reports.delete(url);
    hidden.destroy();
  }
}
