/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- A region that scrolls must take the focus, for the keyboard. */
import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { WrittenReport } from '../../engine/api/index.ts';
import { showReport } from './shadow.ts';

/** A report may have a thousand findings, and only those in view are laid out. */
const LAZY = 'article { content-visibility: auto; contain-intrinsic-size: auto 600px; }';
const LINES_PER_PART = 200;

function HtmlPreview({ html }: { html: string }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (holder.current) showReport(holder.current, html, LAZY);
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
