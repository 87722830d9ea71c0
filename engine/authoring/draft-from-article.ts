import { type ArticleDetail, describeArticle } from '../articles/describe.ts';
import { wraps } from '../articles/match/compare.ts';
import { mayBeName } from '../articles/match/vocabulary.ts';
import { coreOf, weightOfWords, type Word, wordingOf } from '../articles/match/wording.ts';
import { BULLET, isCommand, isLogLine } from '../articles/text/lines.ts';
import type { EngineContext } from '../cases/context.ts';
import { anchorOf } from '../match/anchors.ts';
import { mapStrings, type Passage, UserError } from '../model/index.ts';
import { identifierFinder } from '../redact/identifiers.ts';
import { isMasked } from '../redact/secrets.ts';
import { PACK_BOUNDS } from '../rules/packs/bounds.ts';
import { RULE_FORMAT } from '../rules/schema.ts';
import { renderCommand } from '../steps/command.ts';
import { namesIn } from '../steps/template.ts';
import { freeId, toYaml } from './draft.ts';
import { type Private, replaced, standIns } from './stand-ins.ts';

const MAX = { quotes: 5, literals: 3, steps: 40, text: 1200, title: 120 };
const PLACEHOLDER = /<([A-Za-z][\w .-]{0,40})>/g;
const STEPS_NOTE = ' Taken from the article, and not checked. Set where each runs and its risk, and end with a check.';

/** Nothing of an article's may be read as a template. */
const literal = (text: string): string => text.replace(/\{(?=\{[#^/]?[A-Za-z])/g, '{ ');
const prose = (text: string, length = MAX.text): string => {
  const line = literal(text).replace(/\s+/g, ' ').trim();
  return line.length > length ? `${line.slice(0, length).replace(/\s\S*$/, '')}…` : line;
};

/** The runs of a quote's innermost error that hold no value and no name. */
function literalsOf(quote: string): string[] {
  const runs: Word[][] = [];
  for (const { words } of coreOf(wordingOf(quote))) {
    for (const [at, word] of words.entries()) {
      const [run, before] = [runs.at(-1), words[at - 1]];
      if (mayBeName(word.text, word.text, before?.text === 'namespace' ? before.text : '')) continue;
      if (before && run?.at(-1) === before && quote.slice(before.end, word.start) === ' ') run.push(word);
      else runs.push([word]);
    }
  }
  const textOf = (run: Word[]): string =>
    quote.slice(run[0]?.start, run.at(-1)?.end).slice(0, PACK_BOUNDS.literalLength);
  const usable = runs.filter((run) => anchorOf(textOf(run)).length >= PACK_BOUNDS.shortestAnchor);
  // The last run stays whatever it weighs, or the rule would match the same wrapper around any error.
  const kept = usable
    .slice(0, -1)
    .toSorted((a, b) => weightOfWords(b) - weightOfWords(a))
    .slice(0, MAX.literals - 1);
  return usable.filter((run) => kept.includes(run) || run === usable.at(-1)).map(textOf);
}

/** With what the author hid as values that the user is asked for. Undefined for what cannot be a step's command. */
function commandOf(code: string): string | undefined {
  const lines = code.split('\n');
  const prompted = lines.filter((line) => line.startsWith('$ '));
  const hasOutput = prompted.length > 0 && prompted.length < lines.length && !/\\$|<</m.test(code);
  const text = (hasOutput ? prompted : lines).map((line) => line.replace(/^\$ /, '')).join('\n');
  if (!lines.some(isCommand) || literal(text) !== text || isMasked(text)) return undefined;
  const command = text.replace(
    PLACEHOLDER,
    (_, name: string) => `{{${name.toLowerCase().replace(/[\W_]+(.?)/g, (__, next: string) => next.toUpperCase())}}}`,
  );
  try {
    renderCommand(command, {});
    renderCommand(command, Object.fromEntries(namesIn(command).map((name) => [name, 'value'])));
    return command;
  } catch {
    return undefined;
  }
}

function stepsOf(resolution: Passage[], name: string): { text: string; command?: string }[] {
  const steps: { text: string; command?: string }[] = [];
  let said = '';
  const add = (command?: string): void => {
    if (said || command) steps.push({ text: prose(said) || 'Run this.', command });
    said = '';
  };
  for (const { type, text } of resolution) {
    const command = type === 'code' ? commandOf(text) : undefined;
    if (command) add(command);
    else if (!isLogLine(text)) {
      if (type === 'heading' || /^\d+[.)] /.test(text) || said.length + text.length > MAX.text) add();
      said += ` ${text.replace(BULLET, '')}`;
    }
  }
  add();
  const rest = { text: `Follow the ${steps.length > 0 ? 'rest of the ' : ''}article ${name}.` };
  return steps.length === 0 || steps.length > MAX.steps ? [...steps.slice(0, MAX.steps), rest] : steps;
}

/** A rule travels, so it gets made-up hosts and addresses. */
function withStandIns(article: ArticleDetail): ArticleDetail {
  const find = identifierFinder(
    article.text.map(({ text }) => text),
    { machines: [], servers: [], others: [] },
  );
  const standIn = standIns();
  return mapStrings({ ...article, text: [] }, (text, path) => {
    const found = find(text) as Private[];
    // In a step, a made-up address would be pasted as it is.
    return replaced(
      text,
      found,
      path.startsWith('topics.resolution') ? ({ kind }) => `<${kind === 'ip' ? 'address' : kind}>` : standIn,
    );
  });
}

/** A rule that matches an article's messages and passes its own examples. Its steps are the article's, to be checked. */
export function draftRuleFromArticle(context: EngineContext, name: string, section?: string): string {
  const stored = describeArticle(context.library, name);
  if (stored.problem) throw new UserError(`No rule can be made from this article. ${stored.problem}`);
  const article = withStandIns(stored);
  const topic =
    article.topics[section === undefined ? 0 : stored.topics.findIndex(({ heading }) => heading === section)];
  if (!topic) throw new UserError(`This article quotes no message under the heading "${section}".`);
  const quotes = topic.quotes
    .filter((quote) => !topic.quotes.some((other) => wraps(quote, other)))
    .map((quote) => ({ all: literalsOf(quote), text: quote.replace(PLACEHOLDER, 'example').replace(/#{2,}/g, '0000') }))
    .filter(({ all }) => all.length > 0)
    .slice(0, MAX.quotes);
  const [first] = quotes;
  if (!first) throw new UserError('Its messages have too few fixed words to make a rule from.');
  const source = prose(article.id ? `${article.id} (${article.title})` : `"${article.title}"`);
  const steps = stepsOf(topic.resolution, source);
  const ask = [...new Set(steps.flatMap(({ command = '' }) => namesIn(command)))];
  const title = topic.heading ?? article.title;
  return toYaml(
    {
      format: RULE_FORMAT,
      id: freeId(context, article.products.find(({ id }) => id)?.id ?? 'general', title),
      title: prose(title, MAX.title),
      severity: 'error',
      match: [...new Map(quotes.map(({ all }) => [all.join(), { all }])).values()],
      ask: ask.length > 0 ? ask : undefined,
      subject: '{{origin.pod|or:The system that reports it}}',
      cause: prose(topic.cause.map(({ text }) => text).join(' ')) || `The article ${source} describes it.`,
      // Nothing tells what an article's command does, so each asks before it is copied.
      steps: steps.map((step) => ({
        ...step,
        runOn: 'where the article says',
        risk: step.command ? 'disruptive' : 'changes',
      })),
      source: `The article ${source}.`,
      examples: { matches: quotes.map(({ text }) => ({ text })), ignores: ['The problem is fixed.'] },
    },
    { steps: STEPS_NOTE },
  );
}
