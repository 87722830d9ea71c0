/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- A region that scrolls must take the focus, for the keyboard. */
import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { WrittenReport } from '../../engine/api.ts';

/** A report may have a thousand findings, and only those in view are laid out. */
const LAZY = 'article { content-visibility: auto; contain-intrinsic-size: auto 600px; }';
const LINES_PER_PART = 200;

/** Shows the report's own markup and styles in a shadow root, as the window allows no frames. */
function HtmlPreview({ html }: { html: string }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = holder.current?.shadowRoot ?? holder.current?.attachShadow({ mode: 'open' });
    if (!root) return;
    // The window's policy refuses a style element or attribute even in a document that is only parsed.
    const [element = '', css = ''] = /<style>([^<]*)<\/style>/.exec(html) ?? [];
    const unstyled = html.replace(element, '').replace(/(<\w[^<>]* )style="/g, '$1data-style="');
    const page = new DOMParser().parseFromString(unstyled, 'text/html');
    for (const styled of page.querySelectorAll<HTMLElement>('[data-style]'))
      styled.style.cssText = styled.dataset.style ?? '';
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css + LAZY);
    // A link would take the window elsewhere.
    for (const link of page.querySelectorAll('a')) link.removeAttribute('href');
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(...page.body.childNodes);
  }, [html]);
  return <div ref={holder} className="report-page" />;
}

export function WithMasks({ text }: { text: string }): ReactNode {
  const parts = text.split(/(\\?\[(?:masked|(?:ip|mac|host|email|term)-\d+)\\?\])/);
  return parts.map((part, index) => (index % 2 === 1 ? <mark key={index}>{part}</mark> : part));
}

const SourcePreview = memo(function SourcePreview({ text }: { text: string }): ReactNode {
  const lines = text.split(/(?<=\n)/);
  return (
    <pre className="report-source">
      {Array.from({ length: Math.ceil(lines.length / LINES_PER_PART) }, (_, part) => (
        <div key={part}>
          <WithMasks text={lines.slice(part * LINES_PER_PART, (part + 1) * LINES_PER_PART).join('')} />
        </div>
      ))}
    </pre>
  );
});

export function Preview({ report: { text, fileName } }: { report: WrittenReport }): ReactNode {
  return (
    <section key={fileName} className="scroll" aria-label="Preview" tabIndex={0}>
      {fileName.endsWith('.html') ? <HtmlPreview html={text} /> : <SourcePreview text={text} />}
    </section>
  );
}
