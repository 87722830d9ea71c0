import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ArticleDetail, ArticleTopic } from '../../engine/api/index.ts';
import { Badge, Button, Callout, Choice, Section, toastError } from '../components/index.ts';
import { formatTime } from '../format/time.ts';
import { removeArticles } from './actions.tsx';
import { MakeRule } from './MakeRule.tsx';
import { Advice, Passages } from './Passages.tsx';

const VIEWS = [
  { id: 'taken', label: 'What is matched' },
  { id: 'whole', label: 'Full text' },
];

function Topic({ article, topic }: { article: string; topic: ArticleTopic }): ReactNode {
  return (
    <>
      {topic.heading && <h3 className="articles-topic">{topic.heading}</h3>}
      <Section title="Messages that it quotes" actions={<MakeRule article={article} section={topic.heading} />}>
        {topic.quotes.map((quote) => (
          <pre key={quote} className="articles-quote card">
            {quote}
          </pre>
        ))}
      </Section>
      <Advice cause={topic.cause} resolution={topic.resolution} />
    </>
  );
}

export function ArticleView({ article }: { article: ArticleDetail }): ReactNode {
  const { key, id, title, source, products, problem, addedAt, topics, text } = article;
  const [view, setView] = useState('taken');
  return (
    <div className="page">
      <header className="stack">
        <h2 className="title">{title}</h2>
        <div className="row wrap">
          {id && <Badge tone="accent">{id}</Badge>}
          {products.map(({ name, versions }) => (
            <Badge key={name}>{`${name} ${versions.join(', ')}`.trim()}</Badge>
          ))}
          <span className="prose muted">
            {source} · added {formatTime(addedAt)}
          </span>
        </div>
        {problem && <Callout tone="warning">This file cannot match any log line. {problem}</Callout>}
        <div className="row wrap">
          {topics.length > 0 && <Choice label="Show" hideLabel options={VIEWS} value={view} onChange={setView} />}
          <span className="grow" />
          <Button
            size="small"
            icon={Trash2}
            onPress={() => void removeArticles([key], 'this article').catch(toastError)}
          >
            Remove
          </Button>
        </div>
      </header>
      {view === 'whole' || topics.length === 0 ? (
        <div className="stack">
          <Passages passages={text} />
        </div>
      ) : (
        topics.map((topic, index) => <Topic key={index} article={key} topic={topic} />)
      )}
    </div>
  );
}
