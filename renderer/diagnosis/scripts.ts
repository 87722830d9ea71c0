import { type Finding, type NotChecked, STATE_NAMES, type Step } from '../../engine/api/index.ts';

/** Prose may hold names from the bundle: a line end or a control character in one must not end the comment. */
function comment(text: string): string {
  const words = text.split(/[\s\p{Cc}\p{Cf}]+/u).filter(Boolean);
  const lines = words.join(' ').match(/\S.{0,98}(?= |$)|\S+/g) ?? [];
  return lines.map((line) => `# ${line}`).join('\n');
}

function stepText({ text, command, runOn, risk, expect, placeholders, unchecked }: Step, index: number): string {
  const isRisky = risk === 'disruptive' || risk === 'destructive';
  return [
    comment(`Step ${index + 1}. ${text}`),
    comment(
      unchecked
        ? 'The engineer wrote this step. Bundlescope has NOT CHECKED it.'
        : `Run on: ${runOn}. Risk: ${isRisky ? risk.toUpperCase() : risk}.`,
    ),
    placeholders.length > 0 && comment(`Fill in first: ${placeholders.map((name) => `<${name}>`).join(', ')}`),
    command?.trimEnd(),
    expect && comment(`Expect: ${expect}`),
  ]
    .filter(Boolean)
    .join('\n');
}

/**
 * The steps as a file to follow by hand. They stand in a quoted here-document that nothing reads, so running,
 * sourcing or pasting the whole file does nothing. An `exit` would not do: the rest of a paste goes to the outer shell.
 */
export function runbookOf(bundleName: string, finding: Finding, steps: Step[]): string {
  const route = steps.find((step) => step.route !== null)?.route;
  const body = [
    [
      finding.title,
      `${finding.subject} (${finding.severity}, ${finding.confidence}, ${STATE_NAMES[finding.state]})`,
      `Bundle: ${bundleName}`,
    ]
      .map(comment)
      .join('\n'),
    comment(finding.cause),
    ...(route ? [comment(`Route: ${route}`)] : []),
    ...steps.map(stepText),
    ...finding.references.map(({ title, url }) => comment(`See ${title}: ${url}`)),
  ].join('\n\n');
  let end = 'END_OF_RUNBOOK';
  while (body.includes(end)) end += '_';
  return [
    '# A Bundlescope runbook. Copy one step at a time, and check its result before the next.',
    `: <<'${end}'`,
    '',
    body,
    '',
    end,
    "echo 'Nothing was run: open this runbook and follow its steps one at a time.' >&2",
    '',
  ].join('\n');
}

/** One entry for each command, with all that it would supply. */
export function byCommand(items: NotChecked[]): { collect: string; missing: string[] }[] {
  return [...new Set(items.map(({ collect }) => collect))].map((collect) => {
    const same = items.filter((item) => item.collect === collect);
    return { collect, missing: [...new Set(same.map(({ missing }) => missing))] };
  });
}

export function collectScriptOf(items: NotChecked[]): string {
  const commands = byCommand(items).map(
    ({ collect, missing }) => `${comment(missing.join('; '))}\n${collect.trimEnd()}\n`,
  );
  return ['# These commands only read. Add their output to the bundle.\n', ...commands].join('\n');
}
