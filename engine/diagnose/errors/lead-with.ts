import {
  asSentence,
  type Draft,
  type ErrorReading,
  type Evidence,
  isUse,
  type PlaybookUse,
  type StepSource,
} from '../../model/index.ts';
import { renderProse } from '../../steps/template.ts';
import { brief } from './tidy.ts';

const MAX_TITLE = 198;
const MIN_WHY = 80;

function withSteps(steps: StepSource[], own: PlaybookUse): StepSource[] {
  return steps.map((step) => {
    const { route, onlyOn, notOn, unless } = step;
    return !isUse(step) && step.forUnknownError ? { ...own, route, onlyOn, notOn, unless, if: step.if } : step;
  });
}

/** The draft of a rule that knows only the wrapper, with what the wrapper holds. */
export function leadWith(draft: Draft, reading: ErrorReading, quoted: Evidence | undefined): Draft {
  const { innermost, why, meaning, values } = reading;
  const room = Math.max(MIN_WHY, MAX_TITLE - renderProse(draft.title, draft.values).length - 2);
  const playbook = reading.class?.playbook;
  return {
    ...draft,
    error: reading,
    title: draft.title === '' ? '{{error.why}}' : `${draft.title}: {{error.why}}`,
    cause: `The underlying error is "{{error.innermost}}". {{#error.meaning}}{{error.meaning}} {{/error.meaning}}${draft.cause}`,
    values: {
      ...draft.values,
      'error.why': brief(draft.title === '' ? asSentence(why) : why, room),
      'error.innermost': innermost,
      'error.meaning': meaning,
    },
    evidence: [...(quoted ? [quoted] : []), ...(draft.evidence ?? [])],
    steps: playbook ? withSteps(draft.steps, { use: playbook, values }) : draft.steps,
  };
}
