import { type Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument, type Scalar, visit } from 'yaml';
import { anchorOf } from '../match/anchors.ts';
import { capturesOf } from '../match/re2.ts';
import { escapeRegExp, type FieldPath } from '../model/index.ts';
import { isCommonWord } from '../redact/common-words.ts';
import { MASK } from '../redact/spans.ts';
import type { Rule } from '../rules/schema.ts';
import type { Confidential } from './private-text.ts';
import { RuleSecrets } from './rule-secrets.ts';
import { trimmed } from './stable-text.ts';
import { type Private, replaced, standIns } from './stand-ins.ts';

const PROSE =
  /^(?:title|subject|cause|source|steps\.(?:text|runOn|route|expect|byHand)|references\.title|needs\.missing|.*\.set\.\w+)$/;
const PATTERN = /^(?:match|unless|clearedBy)(?:\.near)?\.(?:pattern|capture)$/;
const LITERAL = /^(?:match|clearedBy)(?:\.near)?\.all$/;
/** Fields of the format's own words, and those that are always changed to fit. Any other must be clean in the end. */
const SETTLED =
  /^(?:id|explains|title|subject|cause|examples\..*|steps\.(?:text|command))$|(?:^|\.)(?:severity|confidence|state|risk|kind|in|capture|pattern)$/;
/** A capture as a draft has it: the words before a value, and the value. */
const DRAFTED_CAPTURE = /^((?:[^\\()[\]]|\\\W)+)\(\?<(\w+)>(.+)\)$/;

interface Field {
  node: Scalar<string>;
  path: FieldPath;
  /** Its path without the indexes, such as `steps.text`. */
  name: string;
}

interface Scrubbed {
  yaml: string;
  /** A field that holds something private, and would mean something else without it. */
  stuck?: FieldPath;
}

function* fieldsOf(node: unknown, path: FieldPath = []): Generator<Field> {
  if (isScalar<string>(node) && typeof node.value === 'string')
    yield { node, path, name: path.filter((key) => typeof key === 'string').join('.') };
  else if (isSeq(node)) for (const [index, item] of node.items.entries()) yield* fieldsOf(item, [...path, index]);
  else if (isMap(node))
    for (const { key, value } of node.items) {
      if (path.at(-1) === 'files') yield* fieldsOf(key, path);
      yield* fieldsOf(value, [...path, String(key)]);
    }
}

function commentedIn(document: Document): (Document | Node)[] {
  const nodes: (Document | Node)[] = [document];
  visit(document, (_, node) => {
    if (isNode(node)) nodes.push(node);
  });
  return nodes;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
const labelOf = ({ kind }: Private): string => (kind === 'secret' ? MASK : `<${kind}>`);

/** An id is made of a message's first words, so it may end in the middle of a name. */
function scrubbedId(id: string, written: string[]): string {
  const [stem, slug = ''] = id.split('/');
  const words = wordsOf(slug);
  const isInSlug = (parts: string[]): boolean =>
    `-${slug}-`.includes(`-${parts.join('-')}-`) ||
    parts.some((part) => /[a-z]{3}/.test(part) && !isCommonWord(part) && words.includes(part));
  const hidden = new Set(written.map(wordsOf).filter(isInSlug).flat());
  return hidden.size === 0 ? id : `${stem}/${words.filter((word) => !hidden.has(word)).join('-') || 'failure'}`;
}

/** One rule's text, while all that is private is taken out of it. */
class Scrubbing {
  readonly document: Document;
  readonly #rule: Rule;
  readonly #secrets: RuleSecrets;
  readonly #standIn = standIns();
  /** Changes to the texts of other fields that follow from a change to a matcher. */
  readonly #follows: [from: string | RegExp, to: string][] = [];
  readonly #asked = new Map<string, string>();

  constructor(rule: Rule, yaml: string, confidential: Confidential) {
    this.document = parseDocument(yaml);
    this.#rule = rule;
    const comments = commentedIn(this.document).flatMap((it) => [it.commentBefore ?? '', it.comment ?? '']);
    this.#secrets = new RuleSecrets(rule, comments, confidential);
  }

  /** Gives the first field that could not be changed. */
  run(): FieldPath | undefined {
    const fields = [...fieldsOf(this.document.contents)];
    const named = (pattern: RegExp): Field[] => fields.filter(({ name }) => pattern.test(name));
    this.#dropSecretExpectations();
    // From the last, since a literal may become several.
    for (const field of named(LITERAL).reverse()) this.#split(field);
    for (const { node } of named(PATTERN)) node.value = this.#pattern(node.value);
    for (const { node } of named(/^(?:title|subject|cause|key|steps\..*)$/))
      for (const [from, to] of this.#follows) node.value = node.value.replaceAll(from, () => to);
    for (const { node } of named(PROSE)) node.value = this.#prose(node.value);
    for (const { node } of named(/^steps\.command$/)) node.value = this.#command(node.value);
    for (const { node } of named(/^examples\./)) node.value = this.#example(node.value);
    for (const { node } of named(/^id$/)) node.value = scrubbedId(node.value, this.#secrets.written);
    for (const node of commentedIn(this.document)) {
      node.comment &&= this.#prose(node.comment);
      node.commentBefore &&= this.#prose(node.commentBefore);
    }
    if (this.#asked.size > 0) this.document.set('ask', [...(this.#rule.ask ?? []), ...this.#asked.values()]);
    return fields.find(
      ({ name, node }) =>
        !SETTLED.test(name) &&
        !LITERAL.test(name) &&
        this.#secrets.inText(node.value.replace(/\\(?=[.-])/g, '')).length > 0,
    )?.path;
  }

  #isInSecret(text: string, start: number, end: number): boolean {
    return this.#secrets.inExample(text).some((it) => it.kind === 'secret' && it.start < end && start < it.end);
  }

  /** No finding shows a value that was captured from a secret. */
  #dropSecretExpectations(): void {
    for (const [index, { text = '', expect = {} }] of this.#rule.examples.matches.entries()) {
      for (const [name, value] of Object.entries(expect)) {
        const places = Array.from(text.matchAll(new RegExp(escapeRegExp(value), 'g')), (match) => match.index);
        if (places.some((at) => this.#isInSecret(text, at, at + value.length)))
          this.document.deleteIn(['examples', 'matches', index, 'expect', name]);
      }
    }
  }

  #prose(text: string): string {
    return replaced(text, this.#secrets.inText(text), labelOf);
  }

  #example(text: string): string {
    return replaced(text, this.#secrets.inExample(text), this.#standIn);
  }

  /** The value is asked of whoever runs it, so that nobody runs it against a stand-in. */
  #command(command: string): string {
    return replaced(command, this.#secrets.inText(command), ({ kind, original }) => {
      const name = this.#asked.get(original) ?? `${kind}${this.#asked.size + 1}`;
      this.#asked.set(original, name);
      return `{{${name}}}`;
    });
  }

  #split({ node, path }: Field): void {
    const literal = node.value;
    const found = this.#secrets.inLiteral(literal);
    if (found.length === 0) return;
    const pieces = replaced(literal, found, () => '\0')
      .split('\0')
      .map(trimmed)
      .filter(Boolean);
    const list: unknown = this.document.getIn(path.slice(0, -1));
    if (isSeq(list)) list.items.splice(Number(path.at(-1)), 1, ...pieces.map((it) => this.document.createNode(it)));
    else this.document.setIn(path, this.document.createNode(pieces));
    const [anchor] = pieces.map(anchorOf).sort((a, b) => b.length - a.length);
    if (anchor)
      this.#follows.push(
        [`grep -F -- '${anchorOf(literal)}'`, `grep -F -- '${anchor}'`],
        [`grep -rF -- '${anchorOf(literal)}'`, `grep -rF -- '${anchor}'`],
      );
  }

  #pattern(source: string): string {
    const general = this.#secrets.written
      .toSorted((a, b) => b.length - a.length)
      .reduce((rest, written) => {
        const spelt = written.replace(/\W/g, (sign) => `\\\\?${escapeRegExp(sign)}`);
        return rest.replace(new RegExp(`(?<![a-z\\d<])${spelt}(?![a-z\\d])`, 'gi'), String.raw`\S+`);
      }, source);
    return this.#redrafted(source) ?? general;
  }

  /** The words before a captured value may be the end of something private, and the capture be named after them. */
  #redrafted(source: string): string | undefined {
    const [, written = '', name = '', body] = DRAFTED_CAPTURE.exec(source) ?? [];
    const lead = written.replace(/\\(.)/g, '$1');
    const text = this.#rule.examples.matches[0]?.text ?? '';
    const value = body === undefined ? undefined : capturesOf(source, text)?.[name];
    const at = value === undefined ? -1 : text.indexOf(lead + value);
    const found = this.#secrets.inExample(text).filter(({ start }) => start < at + lead.length);
    if (at < 0 || found.every(({ end }) => end <= at)) return undefined;

    const before = replaced(text.slice(0, at + lead.length), found, () => '\0');
    // oxlint-disable-next-line no-control-regex
    const [, word = '', rest = ''] = /(\b[A-Za-z]+ )?[^\s\0]*\0([^\0]*)$/.exec(before) ?? [];
    const isPrivate = found.some(({ start, end }) =>
      wordsOf(text.slice(start, end)).includes(name.toLowerCase().replace(/\d$/, '')),
    );
    const renamed = isPrivate ? `value${this.#follows.length + 1}` : name;
    if (isPrivate) {
      const capital = name.replace(/^./, (letter) => letter.toUpperCase());
      this.#follows.push(
        [`${capital} {{${name}|`, `Value {{${name}|`],
        [`${name} {{${name}|`, `value {{${name}|`],
        [new RegExp(String.raw`(?<=\{\{ ?|^)${name}(?= ?[|}]|$)`, 'g'), renamed],
      );
      visit(this.document, {
        Pair(_, { key }) {
          if (isScalar(key) && key.value === name) key.value = renamed;
        },
      });
    }
    if (this.#isInSecret(text, at + lead.length, at + lead.length + 1)) return `(?<${renamed}>${escapeRegExp(MASK)})`;
    return String.raw`${word}\S+${escapeRegExp(rest)}(?<${renamed}>${body})`;
  }
}

/** A rule's text without the secrets, hosts and addresses of any bundle. A rule that has none is given as it is. */
export function scrubRule(rule: Rule, yaml: string, confidential: Confidential): Scrubbed {
  const scrubbing = new Scrubbing(rule, yaml, confidential);
  const written = (): string => scrubbing.document.toString({ lineWidth: 0, singleQuote: true });
  const before = written();
  const stuck = scrubbing.run();
  return { yaml: written() === before ? yaml : written(), stuck };
}
