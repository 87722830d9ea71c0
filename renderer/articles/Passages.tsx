import type { ReactNode } from 'react';
import type { ArticleTopic, Passage } from '../../engine/api/index.ts';
import { Badge, CodeBlock, CopyButton, Section } from '../components/index.ts';
import './articles.css';

/** A prompt is not part of the command. Where there is output too, all is copied as it stands. */
function withoutPrompts(code: string): string {
  const lines = code.split('\n');
  const isCommands = lines.every((line, at) => line.startsWith('$ ') || line === '' || lines[at - 1]?.endsWith('\\'));
  return isCommands ? code.replace(/^\$ /gm, '') : code;
}

/** An article's own text, and never its markup. */
export function Passages({ passages }: { passages: Passage[] }): ReactNode {
  return passages.map(({ type, text }, index) => {
    if (type !== 'code') {
      return (
        <p key={index} className={`prose articles-${type}`}>
          {text}
        </p>
      );
    }
    return (
      <div key={index} className="articles-code">
        <CodeBlock>{text}</CodeBlock>
        <CopyButton iconOnly label="Copy this block" text={withoutPrompts(text)} />
      </div>
    );
  });
}

export function Advice({ cause, resolution }: Pick<ArticleTopic, 'cause' | 'resolution'>): ReactNode {
  return (
    <>
      {cause.length > 0 && (
        <Section title="The article’s cause">
          <Passages passages={cause} />
        </Section>
      )}
      {resolution.length > 0 && (
        <Section
          title="The article’s resolution"
          actions={
            <>
              <Badge tone="warning" title="Bundlescope has not checked these steps or filled in their values.">
                Not checked
              </Badge>
              <CopyButton label="Copy all" text={resolution.map(({ text }) => text).join('\n\n')} />
            </>
          }
        >
          <Passages passages={resolution} />
        </Section>
      )}
    </>
  );
}
