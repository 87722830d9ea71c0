import { escapeRegExp } from '../model/index.ts';
import { isCommonWord } from '../redact/common-words.ts';
import { identifierFinder } from '../redact/identifiers.ts';
import { filesOf } from '../rules/examples.ts';
import type { Rule } from '../rules/schema.ts';
import { type Confidential, secretsIn } from './private-text.ts';
import { isStandIn, type Private } from './stand-ins.ts';

/** Where a mask stands on part of a template or of a shell's syntax, it hides no secret. */
const VALUE = /^[^\s${}<>]{8,}$/;
const SHORTEST_PART = 3;
/** From a draft's first comment and its near miss. */
const DRAFTED = /pack:product\/what-failed|\(other words\)/;

/** Finds what is private in the texts of one rule. */
export class RuleSecrets {
  readonly #confidential: Confidential;
  readonly #examples: string[];
  readonly #findIdentifiers: (text: string) => Private[];
  /** Each way in which something private is written in the rule, or part of it. */
  readonly #written = new Map<string, Private>();
  readonly #hosts: Set<string>;
  /** Names and addresses that the author chose to match, and that no stored bundle is seen to hold. */
  readonly #constants: Set<string>;

  /** `notes` are its comments. */
  constructor(rule: Rule, notes: string[], confidential: Confidential) {
    const { examples, title, subject, cause, match = [], resources, activeWhile } = rule;
    const { machines, servers } = confidential.hosts;
    this.#confidential = confidential;
    this.#examples = [...examples.matches, ...examples.ignores].flatMap((it) => Object.entries(filesOf(it)).flat());
    const quoting = [...this.#examples, title, subject, cause, ...notes];
    const find = identifierFinder(quoting, confidential.hosts);
    this.#findIdentifiers = (text) => (find(text) as Private[]).filter((it) => !isStandIn(it));

    // A name that only looks like a host's may be an API group that the rule checks, or a site that its steps use.
    const checked = JSON.stringify([resources, activeWhile]).toLowerCase();
    const quoted = quoting.flatMap(this.#findIdentifiers).map(({ original }) => original);
    const known = new Set([...machines, ...servers].filter((name) => !isCommonWord(name)));
    this.#hosts = new Set([...known, ...quoted.filter((name) => !checked.includes(name))]);

    const isOwn = !quoting.some((text) => DRAFTED.test(text));
    const conditions = JSON.stringify([match, rule.unless, rule.clearedBy, resources, activeWhile]);
    const matched = isOwn ? this.#findIdentifiers(conditions.replaceAll('\\', '')) : [];
    const isStored = (name: string): boolean =>
      known.has(name) || confidential.analyses.some((it) => it.includes(name));
    this.#constants = new Set(matched.map(({ original }) => original).filter((name) => !isStored(name)));

    for (const text of this.#examples)
      for (const it of this.inExample(text)) {
        const written = text.slice(it.start, it.end);
        // A draft cuts its line at punctuation, so a literal, a value or a near miss may hold part of a secret.
        for (const part of [written, ...(it.kind === 'secret' ? written.split(/[^a-z\d]+/i) : [])])
          this.#keep(part, it);
      }
    for (const literal of match.flatMap(({ all = [] }) => all))
      for (const it of this.inLiteral(literal)) this.#keep(literal.slice(it.start, it.end), it, true);
  }

  /** Each private text that is written in the rule's examples and matchers. */
  get written(): string[] {
    return [...this.#written.keys()];
  }

  inExample(text: string): Private[] {
    return [...this.#identifiersIn(text), ...secretsIn(text, this.#confidential), ...this.#repeatsIn(text)];
  }

  /** A literal may start or end inside something private, which only the example shows. */
  inLiteral(literal: string): Private[] {
    const inExamples = this.#examples.flatMap((text) => {
      const at = text.toLowerCase().indexOf(literal.toLowerCase());
      return (at < 0 ? [] : this.inExample(text))
        .map((it) => ({ ...it, start: Math.max(0, it.start - at), end: Math.min(literal.length, it.end - at) }))
        .filter(({ start, end }) => start < end);
    });
    return [...inExamples, ...this.#identifiersIn(literal)];
  }

  /** In what the author wrote: prose, commands and comments. */
  inText(text: string): Private[] {
    const secrets = secretsIn(text, this.#confidential).filter(({ original }) => VALUE.test(original));
    return [...this.#identifiersIn(text), ...secrets, ...this.#repeatsIn(text)];
  }

  #identifiersIn(text: string): Private[] {
    return this.#findIdentifiers(text).filter(
      ({ kind, original }) => !this.#constants.has(original) && (kind !== 'host' || this.#hosts.has(original)),
    );
  }

  /** A common word is private elsewhere only if a matcher has it, as a title and a cause then quote it. */
  #keep(written: string, it: Private, isMatched = false): void {
    if (written.length >= SHORTEST_PART && (isMatched || !isCommonWord(written.toLowerCase())))
      this.#written.set(written, it);
  }

  #repeatsIn(text: string): Private[] {
    return [...this.#written].flatMap(([written, it]) =>
      Array.from(
        text.matchAll(new RegExp(`(?<![a-z\\d]|\\{\\{)${escapeRegExp(written)}(?![a-z\\d])`, 'gi')),
        ({ index }) => ({
          ...it,
          start: index,
          end: index + written.length,
        }),
      ),
    );
  }
}
