import { z } from 'zod';
import { CONFIDENCES, MAX_EVIDENCE, SEVERITIES, STATES, terminalSafe, UserError } from '../../model/index.ts';
import type { OwnFinding, OwnWords } from './types.ts';

const LIMITS = { title: 300, text: 20_000, steps: 50 };

/** The form alone. `checkedFinding` judges the content, in words that are fit to show. */
export const wordsSchema = z.object({
  title: z.string(),
  cause: z.string(),
  impact: z.string(),
  severity: z.enum(SEVERITIES),
  confidence: z.enum(CONFIDENCES),
  state: z.enum(STATES),
  steps: z.array(z.object({ text: z.string(), command: z.string().optional() })),
}) satisfies z.ZodType<OwnWords>;

/** A pasted control character would act on the terminal of whoever runs a step. */
function tidied(text: string, what: string, limit = LIMITS.text): string {
  const safe = terminalSafe(text).trim();
  if (safe.length > limit) throw new UserError(`${what} has ${limit} characters at most.`);
  return safe;
}

/** Whether it was typed here or comes in a case file. */
export function checkedFinding({
  id,
  severity,
  confidence,
  state,
  lines,
  createdAt,
  ...typed
}: OwnFinding): OwnFinding {
  const title = tidied(typed.title.replace(/\s+/g, ' '), 'A title', LIMITS.title);
  const [cause, impact] = [tidied(typed.cause, 'A cause'), tidied(typed.impact, 'An impact')];
  const steps = typed.steps.map((step) => {
    const command = tidied(step.command ?? '', 'A command');
    return { text: tidied(step.text, 'A step'), ...(command && { command }) };
  });
  if (title === '') throw new UserError('A finding needs a title.');
  if (cause === '') throw new UserError('A finding needs a cause.');
  if (steps.some(({ text }) => text === '')) throw new UserError('Each step needs a description.');
  if (steps.length > LIMITS.steps) throw new UserError(`A finding has ${LIMITS.steps} steps at most.`);
  if (lines.length === 0) throw new UserError('A finding needs a line that shows it: pin one first.');
  if (lines.length > MAX_EVIDENCE)
    throw new UserError(`A finding cites ${MAX_EVIDENCE} lines at most, not ${lines.length}: choose among them.`);
  return { id, title, cause, impact, severity, confidence, state, steps, lines, createdAt };
}

/** All that it says, for a note. */
export function findingAsText({ title, cause, impact, severity, confidence, state, steps, lines }: OwnFinding): string {
  return [
    `${title} (${severity}, ${confidence}, ${state})`,
    cause,
    impact && `Impact: ${impact}`,
    ...steps.flatMap(({ text, command }, index) => [`Step ${index + 1}, not checked: ${text}`, command]),
    ...lines.map(({ file, line, text }) => `${file}:${line}: ${text}`),
  ]
    .filter(Boolean)
    .join('\n');
}
