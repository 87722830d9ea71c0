import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { anchorsOf } from '../../engine/match/anchors.ts';
import type { Finding } from '../../engine/model/index.ts';
import { runExamples } from '../../engine/rules/examples.ts';
import { analyzeFiles, knowledge } from '../support/analyze.ts';

/** The filter finds shorter anchors too, but by a slower route. */
const MIN_ANCHOR = 7;
const PLACEHOLDER = /(?<!<)<([a-z][\w-]*)>/g;
const LEAVES_UMASK = /(?<!\()umask /;
const CHANGES_THINGS =
  /\bkubectl\b[^|;\n]*?\s(?:delete|patch|apply|edit|annotate|label|scale|drain|cordon|uncordon|taint|replace|create|rollout restart)\s|\bsystemctl (?:restart|stop|start)|\brm -|\bsed -i/;

function faultsOf({ title, subject, cause, steps, evidence }: Finding) {
  const faults = [];
  const prose = [title, subject, cause, ...steps.flatMap((step) => [step.text, step.expect ?? '', step.runOn])].join(
    '\n',
  );
  if (
    /\{\{[#^/]?[a-z]|\bundefined\b|\[object /i.test(prose.replace(/undefined (?:method|variable)|is undefined/gi, ''))
  )
    faults.push(`unfilled prose: ${prose}`);
  if (`${title} ${subject}`.match(PLACEHOLDER))
    faults.push(`a placeholder in "${title}" or "${subject}": use |or: or a section`);
  const isOpen = ['()', '[]'].some(([open, close]) => title.split(open).length !== title.split(close).length);
  if (isOpen || /[:,]$|: :| (?:the|an?|of|with)$/.test(title)) faults.push(`a fragment in "${title}"`);
  if (evidence.length === 0) faults.push('no evidence');
  if (!steps.some(({ command }) => command))
    faults.push('no step has a command: give at least one that checks the result');
  for (const { command = '', placeholders, risk } of steps) {
    const undeclared = [...command.matchAll(PLACEHOLDER)].filter(([, name]) => !placeholders.includes(name));
    if (undeclared.length > 0) faults.push(`undeclared placeholder in: ${command}`);
    const changes = CHANGES_THINGS.test(command) && !/--dry-run|auth can-i/.test(command);
    if (LEAVES_UMASK.test(command)) faults.push(`leaves its umask set in the user's shell: ${command}`);
    if (risk === 'read-only' && changes) faults.push(`marked read-only: ${command}`);
  }
  return faults;
}

function syntaxErrorsIn(findings: Finding[]) {
  const commands = new Set(findings.flatMap(({ steps }) => steps.flatMap(({ command }) => command ?? [])));
  return [...commands].flatMap((command) => {
    const { status, stderr, error } = spawnSync('bash', ['-n'], { input: `${command}\n`, encoding: 'utf8' });
    return status === 0 && stderr === '' ? [] : [`${error?.message ?? stderr}: ${command}`];
  });
}

describe.each(knowledge.rules)('$id', (rule) => {
  test('passes its examples, with sound prose and commands', async () => {
    const results = await runExamples(rule, analyzeFiles);
    const findings = results.flatMap((result) => result.findings);
    expect(results.flatMap(({ example, fault }) => (fault ? `${example}: ${fault}` : []))).toEqual([]);
    expect([...new Set(findings.flatMap(faultsOf)), ...syntaxErrorsIn(findings)]).toEqual([]);
  });

  test('has a source, examples of both kinds, and literals that the filter finds quickly', () => {
    const anchors = Object.values(rule.signals ?? {}).flatMap(({ match }) => match.flatMap(anchorsOf));
    expect(
      anchors.filter(({ length }) => length < MIN_ANCHOR),
      `match on ${MIN_ANCHOR} or more plain characters in a row`,
    ).toEqual([]);
    expect(rule.needs?.filter(({ collect }) => LEAVES_UMASK.test(collect)) ?? []).toEqual([]);
    expect(rule.source, 'say in "source" where the message or the behaviour was verified').not.toBe('');
    expect(rule.examples.matches, 'give an example under "matches"').not.toEqual([]);
    expect(rule.examples.ignores, 'give a near miss under "ignores"').not.toEqual([]);
  });
});

test('every rule that another explains exists', () => {
  const ids = new Set(knowledge.rules.map(({ id }) => id));
  expect(
    knowledge.rules.flatMap(({ id, explains = [] }) =>
      explains.filter((it) => !ids.has(it)).map((it) => `${id}: ${it}`),
    ),
  ).toEqual([]);
});
