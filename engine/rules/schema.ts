import { z } from 'zod';
import { COMPONENTS, CONFIDENCES, PLATFORM_IDS, SEVERITIES, STATES } from '../model/index.ts';
import { platformList, stepSchema } from './step-schema.ts';

export const RULE_FORMAT = 1;

const text = z.string().min(1);
const oneOrMany = z.union([text, z.array(text).min(1)]).transform((value) => [value].flat());
const valueName = z.string().regex(/^[A-Za-z]\w*$/, 'expected a name of letters, digits and _');
const ruleId = z
  .string()
  .regex(/^(?:[a-z][a-z\d-]*:)?[a-z][a-z\d-]*\/[a-z\d][a-z\d-]*$/, 'expected an id such as product/what-failed');
const duration = z.string().regex(/^\d+[smhd]$/, 'expected a duration such as 90s, 10m, 2h or 1d');
const nearbyLines = z.int().min(0).max(200);

const textCondition = {
  all: oneOrMany.optional().describe('Literals that must all be in the message, in upper or lower case.'),
  any: oneOrMany.optional().describe('Literals of which one must be in the message.'),
  unless: oneOrMany.optional().describe('Literals of which none may be in the message.'),
  pattern: text.optional().describe('An RE2 pattern that must match. Its named groups become values.'),
  capture: oneOrMany.optional().describe('RE2 patterns that need not match. Their named groups become values.'),
};

const matcher = z
  .strictObject({
    ...textCondition,
    in: z
      .array(z.enum(['log', 'event', 'condition', 'status']))
      .min(1)
      .optional(),
    from: text.optional().describe("An RE2 pattern for the file's path, the program or the kind of object."),
    near: z
      .strictObject({ ...textCondition, before: nearbyLines.optional(), after: nearbyLines.optional() })
      .optional()
      .describe('Conditions on the message together with the lines around it.'),
    set: z.record(valueName, text).optional().describe('Fixed values that this wording implies.'),
    confidence: z.enum(CONFIDENCES).optional(),
  })
  .refine(({ all, any }) => all ?? any, 'expected "all" or "any": a literal must be found before any pattern runs');
const matchers = z.array(matcher).min(1);

const resourceCheck = z.strictObject({
  kind: oneOrMany,
  group: z.string().optional(),
  failing: z.literal(true).optional().describe('Look only at resources whose status says that they are failing.'),
  noteworthy: z.literal(true).optional().describe('Skip healthy resources whose status reports nothing.'),
  each: oneOrMany.optional().describe('Dotted paths of lists. Each item is checked, as "item".'),
  when: text.describe('A CEL condition on "self".'),
  values: z.record(valueName, text).optional().describe('CEL expressions that give values.'),
  cite: oneOrMany.optional().describe('Dotted paths of the fields to cite, from the item if there is one.'),
  confidence: z.enum(CONFIDENCES).optional(),
});

const need = z
  .strictObject({
    kind: text.optional(),
    log: text.optional(),
    missing: text,
    collect: text,
    collectOn: z
      .partialRecord(z.enum(PLATFORM_IDS), text.nullable())
      .optional()
      .describe('The command on platforms where it is different, or null where there is none.'),
  })
  .refine(({ kind, log }) => kind ?? log, 'expected "kind" or "log"');

const exampleInput = { text: text.optional(), files: z.record(text, text).optional() };
const hasInput = [
  (it: { text?: string; files?: object }): unknown => it.text ?? it.files,
  'expected "text" or "files"',
] as const;

export const ruleSchema = z
  .strictObject({
    format: z.literal(RULE_FORMAT),
    id: ruleId,
    title: text,
    severity: z.enum(SEVERITIES),
    confidence: z.enum(CONFIDENCES).default('likely'),
    state: z.literal('latent').optional().describe('Nothing has failed yet.'),
    priority: z.int().min(-100).max(100).optional(),
    match: matchers.optional().describe('Messages. Any one matcher is enough.'),
    resources: z.array(resourceCheck).min(1).optional().describe('Conditions on resources. Any one is enough.'),
    fallback: z.literal(true).optional().describe('Use only messages that no other rule matches.'),
    wraps: z
      .union([z.literal(true), valueName])
      .optional()
      .describe('The message, or this value of it, contains another error, which the finding shows first.'),
    defaults: z
      .record(valueName, oneOrMany)
      .optional()
      .describe('For a value that was not captured, the values to use instead.'),
    lookUp: z
      .record(valueName, text)
      .optional()
      .describe('For a value that is still unknown, a CEL expression that finds it.'),
    ask: z.array(valueName).optional().describe('Values that no bundle contains, for which the user is asked.'),
    key: z.array(text).optional().describe('One finding for each set of these values.'),
    about: z
      .union([z.literal('none'), z.strictObject({ kind: text, name: text.optional(), namespace: text.optional() })])
      .optional()
      .describe('The object whose health shows whether it is resolved.'),
    atLeast: z
      .strictObject({ count: z.int().min(2).optional(), within: duration.optional(), lasting: duration.optional() })
      .refine(
        ({ count, within, lasting }) => (within ? count : (count ?? lasting)),
        'expected "count", with "within" or not, or "lasting"',
      )
      .optional(),
    unless: matchers.optional().describe('Messages, anywhere in the bundle, that exclude the finding.'),
    clearedBy: matchers.optional().describe('Later messages that show that it is resolved.'),
    activeWhile: text.optional().describe('A CEL condition on the object that it is about, which decides its state.'),
    versions: z
      .record(text, text)
      .optional()
      .describe('For each product, the range of versions that have this failure.'),
    explains: z.array(ruleId).optional(),
    reach: z.enum(['related', 'cluster']).optional(),
    symptom: z.union([z.boolean(), z.literal('state')]).optional(),
    down: z.enum(COMPONENTS).optional().describe('The component that is down for as long as this is active.'),
    missing: z
      .strictObject({ kind: text, name: text })
      .optional()
      .describe('What does not exist: a kind or the name of a value, and the name of a value.'),
    platforms: platformList
      .optional()
      .describe('Where it can occur: the routes to offer when the platform is unknown.'),
    subject: text,
    cause: text,
    notRunning: text
      .optional()
      .describe('The value that names the BOSH jobs or systemd units that do not run. Their last error is the cause.'),
    usually: text
      .optional()
      .describe('For a rule that wraps: the usual causes, shown only when no inner error explains it.'),
    steps: z.array(stepSchema).min(1),
    needs: z.array(need).optional(),
    source: text.default(''),
    references: z.array(z.strictObject({ title: text, url: z.url({ protocol: /^https?$/ }) })).optional(),
    examples: z.strictObject({
      matches: z
        .array(
          z
            .strictObject({
              ...exampleInput,
              expect: z.record(text, z.coerce.string()).optional(),
              state: z.enum(STATES).optional(),
            })
            .refine(...hasInput),
        )
        .min(1),
      ignores: z.array(z.union([text, z.strictObject(exampleInput).refine(...hasInput)])).min(1),
    }),
  })
  .refine(({ match, resources }) => match ?? resources, 'expected "match" or "resources"')
  .refine(({ wraps, usually }) => wraps ?? !usually, 'expected "wraps" beside "usually"');

export type Rule = z.output<typeof ruleSchema>;
export type ResourceCheck = z.output<typeof resourceCheck>;
