import { z } from 'zod';
import { type EditedObject, PLATFORM_IDS, RISKS, type StepSource } from '../model/index.ts';

const text = z.string().min(1);
export const platformList = z.array(z.enum(PLATFORM_IDS)).min(1);

const edited = z
  .union([z.enum(['workload', 'object']), z.strictObject({ kind: text, name: text, namespace: text.optional() })])
  .describe('What the step changes, by value names. If something manages it, the change is made there instead.');

export const stepKeys = z.strictObject({
  if: text.optional().describe('Include the step only when this value is known.'),
  unless: text.optional().describe('Include the step only when this value is unknown.'),
  onlyOn: platformList.optional().describe('Include the step only on these platforms, and those built on them.'),
  notOn: platformList.optional(),
  use: text.optional().describe('A playbook, whose steps replace this one.'),
  with: z.record(text, text).optional().describe("For a value that the playbook accepts, the rule's name for it."),
  values: z.record(text, text).optional().describe('Fixed values, for this step or its playbook.'),
  text: text.optional(),
  command: text.optional(),
  runOn: text.optional(),
  risk: z.enum(RISKS).optional(),
  route: text.optional(),
  expect: text.optional(),
  byHand: text.optional().describe('Why no command can do this step.'),
  forUnknownError: z.literal(true).optional().describe("The steps of the inner error's class replace it."),
  edits: edited.optional(),
});

function objectOf(edits: z.output<typeof edited>): EditedObject {
  if (typeof edits !== 'string') return edits;
  return { kind: `${edits}.kind`, name: `${edits}.name`, namespace: `${edits}.namespace` };
}

/** One schema for both forms, since a union would not say which key is wrong. */
export const stepSchema = stepKeys
  .superRefine((step, context) => {
    const refuse = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message });
    if (step.use !== undefined) {
      for (const key of ['command', 'runOn', 'risk', 'byHand', 'forUnknownError', 'edits'] as const)
        if (step[key] !== undefined) refuse(key, 'expected no such key beside "use": the playbook provides it');
      return;
    }
    for (const key of ['text', 'runOn'] as const) if (!step[key]) refuse(key, 'expected string, but it is missing');
    if (!step.risk) refuse('risk', `expected one of ${RISKS.map((it) => `"${it}"`).join('|')}`);
    if (step.with) refuse('with', 'expected "use" beside it');
    if (step.byHand && step.command) refuse('byHand', 'expected no "command" beside it');
  })
  .transform(({ edits, ...step }) => ({ ...step, ...(edits && { edits: objectOf(edits) }) }) as StepSource);
