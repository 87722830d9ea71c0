import { z } from 'zod';
import { changedSettings, parseSettings, sameSettings } from '../../layout/settings.ts';
import { wordsSchema } from '../../library/decisions/words.ts';
import { DECISION_KINDS, isObject, PLATFORM_IDS, UserError } from '../../model/index.ts';
import { fieldInWords } from '../../system/checked.ts';
import { CASE_FILE_VERSION } from './detect.ts';

const createdAt = z.iso.datetime();
const count = z.int().min(0);
const path = z.string().min(1);

const traceSchema = z.object({
  id: z.string(),
  rule: z.string().nullable(),
  title: z.string(),
  subject: z.string(),
  objects: z.array(
    z.object({ kind: z.string(), name: z.string(), namespace: z.string().optional(), cluster: z.string().optional() }),
  ),
  lines: z.array(z.object({ file: z.string(), line: z.number(), text: z.string() })),
  beside: z.array(z.object({ rule: z.string(), title: z.string() })),
});

/** Checked as if it had been typed, since the file may come from anywhere. */
const settings = z
  .object({
    platform: z.enum(PLATFORM_IDS).optional(),
    clusterPlatforms: z.array(z.object({ cluster: z.string(), platform: z.enum(PLATFORM_IDS) })).optional(),
    zone: z.string().optional(),
    year: z.int().optional(),
  })
  .refine(({ zone, year }) => {
    try {
      return sameSettings({ zone, year }, changedSettings({}, parseSettings({ zone, year: year?.toString() })));
    } catch {
      return false;
    }
  });

const bundleSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{12}$/),
  name: z.string().min(1),
  originalName: z.string().min(1).optional(),
  inputs: z.array(z.object({ name: z.string(), sha256: z.string().regex(/^[0-9a-f]{64}$/) })).min(1),
  /** The content of the nth is the member `<id>/<n>`; `<id>/sha256` follows, a checksum of them all. */
  files: z.array(path),
  links: z.array(z.object({ path, target: path })),
  notices: z.array(
    z.object({
      code: z.enum(['truncated', 'corrupt', 'limit', 'unreadable', 'unparsed', 'rule-failed', 'ambiguous']),
      file: z.string().nullable(),
      text: z.string(),
    }),
  ),
  skipped: z.array(z.object({ file: z.string(), reason: z.string() })),
  /** Which of the above came together, as the original or as a late file. */
  parts: z
    .array(z.object({ late: z.boolean(), inputs: z.int().min(1), files: count, notices: count, skipped: count }))
    .optional(),
  settings: settings.optional(),
  notes: z.array(
    z.object({ about: z.string().nullable(), text: z.string(), createdAt, edits: z.array(z.string()).optional() }),
  ),
  pins: z.array(z.object({ file: path, line: z.int().min(1), text: z.string(), comment: z.string(), createdAt })),
  verdicts: z.array(
    z.object({ about: z.string(), verdict: z.enum(['confirmed', 'dismissed']), reason: z.string(), createdAt }),
  ),
  ownFindings: z
    .array(
      wordsSchema.extend({
        id: z.string().regex(/^[0-9a-f]{12}$/),
        lines: z.array(
          z.object({ file: path, line: z.int().min(1), text: z.string(), removed: z.literal(true).optional() }),
        ),
        createdAt,
        edits: z.array(z.string()),
      }),
    )
    .default([]),
  decisions: z.array(z.object({ kind: z.enum(DECISION_KINDS), about: z.string(), createdAt })).default([]),
  formerHeadlines: z.array(z.string()).default([]),
  /** What the notes, verdicts and decisions are on, since the importing machine's rules may give it other ids. */
  traces: z.array(traceSchema).default([]),
});

function partsAddUp({ parts, ...bundle }: ManifestBundle): boolean {
  const lists = ['inputs', 'files', 'notices', 'skipped'] as const;
  return !parts || lists.every((list) => parts.reduce((sum, part) => sum + part[list], 0) === bundle[list].length);
}

const manifestSchema = z.object({
  format: z.literal([1, CASE_FILE_VERSION]),
  case: z
    .object({ id: z.string(), customer: z.string(), notes: z.string(), resolution: z.string(), createdAt })
    .nullable(),
  bundles: z.array(bundleSchema.refine(partsAddUp, { path: ['parts'] })).min(1),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestBundle = z.infer<typeof bundleSchema>;

export function parseManifest(json: string, fileName: string): Manifest {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new UserError(`${fileName} is damaged: its case is not valid JSON.`, { cause });
  }
  if (isObject(value) && typeof value.format === 'number' && value.format > CASE_FILE_VERSION) {
    throw new UserError(
      `${fileName} has format version ${value.format} and this Bundlescope reads up to ${CASE_FILE_VERSION}: use a newer Bundlescope.`,
    );
  }
  const parsed = manifestSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new UserError(
    `${fileName} is damaged: the ${fieldInWords(parsed.error.issues[0]?.path ?? []) || 'case'} is not valid.`,
  );
}
