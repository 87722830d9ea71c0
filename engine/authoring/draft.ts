import { randomBytes } from 'node:crypto';
import { Document, visit } from 'yaml';
import type { EngineContext } from '../cases/context.ts';
import { excerptOf } from '../cases/history/excerpt.ts';
import { StoredView } from '../diagnose/view.ts';
import { findBundle, summaryOf } from '../library/bundles.ts';
import { anchorOf } from '../match/anchors.ts';
import { storedMessages } from '../match/stored-messages.ts';
import { escapeRegExp, type Message, UserError } from '../model/index.ts';
import { identifierFinder } from '../redact/identifiers.ts';
import { hostsOfBundle } from '../report/known-hosts.ts';
import { RULE_FORMAT } from '../rules/schema.ts';
import { stableTextOf } from './stable-text.ts';
import { type Private, replaced, standIns } from './stand-ins.ts';

const MAX_TITLE = 100;
const SLUG_WORDS = 5;

interface Place {
  file: string;
  line: number;
  near?: string;
}

function messageAt(view: StoredView, { file, line, near }: Place): Message | undefined {
  const log = view.logs().find((it) => it.file === file && it.line <= line && line <= it.endLine);
  if (log) return [...view.messagesIn(log, line, line)][0];
  const holders = [];
  for (const row of view.store.resourceTable.messages())
    if (row.file === file && row.line <= line && line <= row.endLine) holders.push(row);
  const held = holders.flatMap((row) => storedMessages(row)).map(({ message }) => message);
  const here = held.filter((message) => view.quote(message).line === line);
  return here.find((message) => view.quote(message).text === near) ?? here[0];
}

/** Matchers never see the fields of a resource, so a rule on the text of one would find nothing. */
function refuseField(view: StoredView, { file, line }: Place): void {
  for (const { kind } of view.kinds()) {
    if (view.resources(kind).some((it) => it.file === file && it.line <= line && line <= it.endLine))
      throw new UserError(
        `This line is a field of a resource (${kind}): start from a log line, event or condition, and add a "resources" check for the field.`,
      );
  }
}

/** The pack that this library's rules go into. A new name is made unlike a colleague's, whose pack may come here. */
function packName(context: EngineContext): string {
  return context.catalogue().packs.find(({ local }) => local)?.name ?? `team-${randomBytes(2).toString('hex')}`;
}

export function freeId(context: EngineContext, product: string, words: string): string {
  const slug =
    words
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.slice(0, SLUG_WORDS)
      .join('-')
      .slice(0, 60) ?? 'failure';
  const stem = `${packName(context)}:${product}/${slug}`;
  const taken = new Set(context.catalogue().rules.map(({ id }) => id));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

function firstStep(message: Message | undefined, anchor: string): object {
  const step = (text: string, command: string, runOn: string): object => ({ text, command, runOn, risk: 'read-only' });
  const grep = `grep -F -- '${anchor}'`;
  const text = 'See whether it is still being logged.';
  if (message && message.kind !== 'log' && message.objects[0]) {
    const scope = message.objects[0].namespace ? '-n {{object.namespace}} ' : '';
    return step(
      'See whether it still reports this.',
      `kubectl ${scope}describe {{object.kind}} {{object.name}}`,
      'the cluster',
    );
  }
  if (message?.origin.pod)
    return step(text, `kubectl -n {{origin.namespace}} logs {{origin.pod}} --all-containers | ${grep}`, 'the cluster');
  if (message?.origin.unit && !message.origin.job)
    return step(text, `journalctl --since -1h | ${grep}`, 'the affected node');
  return step(
    text,
    `grep -rF -- '${anchor}' ${message?.origin.job ? '/var/vcap/sys/log' : '/var/log'}`,
    'the affected machine',
  );
}

export function toYaml(rule: object, notes: Record<string, string> = {}): string {
  const document = new Document(rule);
  const comments: Record<string, string> = {
    id: ' pack:product/what-failed. Never change it once the rule is shared.',
    match: ' Every literal must be in one message. Captures become {{values}}.',
    cause: ' Say why it happens, in one paragraph.',
    steps: ' Look, back up, change, verify.',
    examples:
      ' The tests of the rule. They are exported with it. Hosts and addresses are replaced with examples; other names are not.',
    ...notes,
  };
  visit(document, {
    Scalar(place, node, path) {
      const isTopKey = place === 'key' && path.length === 3;
      if (isTopKey) node.commentBefore = comments[String(node.value)];
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: true });
}

/** A rule that matches a line of a stored bundle and passes its own examples. It has no secret, host or address of it. */
export function draftRule(context: EngineContext, bundle: string, place: Place): string {
  const facts = summaryOf(findBundle(context.library, bundle));
  const view = new StoredView(context.store(bundle), facts, context.limits());
  const [shown = ''] = excerptOf(view.store, { ...place, around: 0 }).lines;
  const message = messageAt(view, place);
  if (!message) refuseField(view, place);
  const isFirstLine = message && (message.kind !== 'log' || message.line === place.line);
  const [masked = ''] = (isFirstLine ? view.quote(message).text : shown).trim().split('\n');
  const identifiers = identifierFinder([masked], hostsOfBundle(view.store, [masked], [place]))(masked);
  const text = replaced(masked, identifiers as Private[], standIns());
  const { literals, captures } = stableTextOf(text);
  const [telling] = literals.toSorted((a, b) => b.length - a.length);
  if (telling === undefined) throw new UserError('This line has too few fixed words to make a rule from.');

  const [first] = captures;
  const seen = captures.map(({ name }) => `${name} {{${name}|or:unknown}}`).join(', ');
  const title = telling.length > MAX_TITLE ? `${telling.slice(0, MAX_TITLE).replace(/\s+\S*$/, '')}…` : telling;
  const owner = message?.objects[0] ? '{{object.kind|or:An object}} {{object.name|or:of unknown name}}' : undefined;
  return toYaml({
    format: RULE_FORMAT,
    id: freeId(context, facts.products[0]?.id ?? 'general', telling),
    title: title.replace(/^./, (letter) => letter.toUpperCase()),
    severity: message?.level === 'warning' ? 'warning' : 'error',
    match: [{ all: literals, capture: first && captures.map(({ pattern }) => pattern) }],
    subject: first
      ? `${first.name.replace(/^./, (letter) => letter.toUpperCase())} {{${first.name}|or:unknown}}`
      : (owner ?? '{{origin.pod|or:The service that logs it}}'),
    cause: `It reports "${telling}"${first ? ` (${seen})` : ''}.`,
    steps: [firstStep(message, anchorOf(telling))],
    examples: {
      matches: [{ text, expect: first && Object.fromEntries(captures.map(({ name, value }) => [name, value])) }],
      ignores: [text.replace(new RegExp(escapeRegExp(telling), 'gi'), '(other words)')],
    },
  });
}
