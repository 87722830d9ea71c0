/**
 * Shows a report's own markup and styles in a shadow root, as the window allows no frames. `more` is added to its
 * styles, and the sheet is given.
 */
export function showReport(holder: HTMLElement, html: string, more = ''): CSSStyleSheet {
  const root = holder.shadowRoot ?? holder.attachShadow({ mode: 'open' });
  // The window's policy refuses a style element or attribute even in a document that is only parsed.
  const [element = '', css = ''] = /<style>([^<]*)<\/style>/.exec(html) ?? [];
  const unstyled = html.replace(element, '').replace(/(<\w[^<>]* )style="/g, '$1data-style="');
  const page = new DOMParser().parseFromString(unstyled, 'text/html');
  for (const styled of page.querySelectorAll<HTMLElement>('[data-style]'))
    styled.style.cssText = styled.dataset.style ?? '';
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css + more);
  // A link would take the window elsewhere.
  for (const link of page.querySelectorAll('a')) link.removeAttribute('href');
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(...page.body.childNodes);
  return sheet;
}

const ONLY_THE_REPORT = `
.printed-report { display: none; }
@media print {
  html, body { height: auto; overflow: visible; background: none; color-scheme: light; }
  body > :not(.printed-report) { display: none !important; }
  .printed-report { display: block; }
}`;

/** Opens the browser's print dialog on a report alone. The browser names its PDF after `title`. */
export function printReport(title: string, html: string): void {
  const holder = Object.assign(document.createElement('div'), { className: 'printed-report' });
  // A page's margins can be set only by the document.
  const pages = [...showReport(holder, html).cssRules].filter((rule) => rule instanceof CSSPageRule);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([ONLY_THE_REPORT, ...pages.map(({ cssText }) => cssText)].join('\n'));
  const before = document.title;
  const restore = (): void => {
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== sheet);
    document.title = before;
  };
  document.title = title;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.body.append(holder);
  addEventListener('afterprint', restore, { once: true });
  print();
}
