import { z } from 'zod';
import {
  isUse,
  type Platform,
  PLATFORM_IDS,
  type Playbook,
  type Playbooks,
  type StepSource,
} from '../../engine/model/index.ts';
import { checkStep } from '../../engine/rules/check-steps.ts';
import { stepsOn } from '../../engine/rules/playbooks/routes.ts';
import { platformList, stepKeys, stepSchema } from '../../engine/rules/step-schema.ts';
import { parseSource, type Source } from './sources.ts';

const text = z.string().min(1);
const names = z.array(text).default([]);
/** Either the keys of one step, or `steps`, for which the keys beside them are defaults. */
const body = stepKeys.extend({ steps: z.array(stepKeys).optional() });
const variantSchema = body.extend({ source: text.optional() });
const playbookSchema = variantSchema.extend({
  about: text,
  takes: names,
  optional: names,
  variants: z
    .array(variantSchema.extend({ on: platformList }))
    .min(1)
    .optional(),
});
const placesSchema = z.record(
  text,
  z.union([text.transform((other) => ({ other })), z.partialRecord(z.enum(PLATFORM_IDS), text)]),
);

type Keys = z.output<typeof stepKeys>;

function stepsOf({ steps = [{}], ...outer }: z.output<typeof body>, defaults: Keys = {}): StepSource[] {
  return steps.map((own) => {
    const given = { ...outer, ...own };
    // A playbook brings its own place and risk, and a step with no command expects no output.
    const { expect, ...shared } = defaults;
    return stepSchema.parse(
      own.use ? own : given.use ? given : { ...shared, ...(!given.byHand && { expect }), ...given },
    );
  });
}

/** One platform's steps, and the file that holds them. */
interface Variant {
  file: string;
  platform: Platform;
  steps: StepSource[];
}

interface WrittenPlaybook extends Omit<Playbook, 'variants'> {
  file: string;
  /** What a variant takes from the playbook. */
  defaults: Keys;
  variants: Variant[];
}

function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const said = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(said.startsWith(file) ? said : `${file}: ${said}`, { cause });
  }
}

/** `NAME.yaml` is a playbook, and `NAME.PLATFORM.yaml` is one more variant of it. */
function partsOf({ file }: Source): { name: string; platform: string | undefined } {
  const [name = '', ...rest] = file.replace(/^.*\/|\.yaml$/g, '').split('.');
  return { name, platform: rest.length > 0 ? rest.join('.') : undefined };
}

function readPlaybook(source: Source): WrittenPlaybook {
  const { file } = source;
  const { about, takes, optional, source: _source, variants, ...rest } = parseSource(source, playbookSchema);
  if (!variants) {
    // Its command is for `other`, so it is no default.
    const defaults = { text: rest.text, runOn: rest.runOn, risk: rest.risk };
    return { file, about, takes, optional, defaults, variants: [{ file, platform: 'other', steps: stepsOf(rest) }] };
  }
  const own = variants.flatMap(({ on, source: _own, ...keys }) =>
    on.map((platform) => ({ file, platform, steps: stepsOf(keys, rest) })),
  );
  return { file, about, takes, optional, defaults: rest, variants: own };
}

function addVariant(source: Source, written: Map<string, WrittenPlaybook>): void {
  const { name, platform: given } = partsOf(source);
  const playbook = written.get(name);
  if (!playbook)
    throw new Error(
      `there is no playbook "${name}". Name a variant PLAYBOOK.PLATFORM.yaml; docs/playbooks.md lists the playbooks`,
    );
  const platform = PLATFORM_IDS.find((it) => it === given);
  if (!platform) throw new Error(`there is no platform "${given}"; expected one of ${PLATFORM_IDS.join(', ')}`);
  const { source: _source, ...keys } = parseSource(source, variantSchema);
  playbook.variants.push({ file: source.file, platform, steps: stepsOf(keys, playbook.defaults) });
}

function playbookOf(name: string, { file, about, takes, optional, variants }: WrittenPlaybook): Playbook {
  for (const variant of variants) {
    const first = variants.find(({ platform }) => platform === variant.platform) ?? variant;
    if (first !== variant)
      throw new Error(
        `${variant.file}: ${name} already has a variant on "${variant.platform}", in ${first.file}. Keep only one`,
      );
  }
  const byPlatform = Object.fromEntries(variants.map(({ platform, steps }) => [platform, steps]));
  if (!byPlatform.other) throw new Error(`${file}: expected a variant on "other"`);
  return { about, takes, optional, variants: byPlatform };
}

function checkVariant({ steps }: Variant, { file, takes, optional }: WrittenPlaybook, playbooks: Playbooks): void {
  for (const step of steps) {
    const [mistake] = checkStep(step, playbooks, (value) => takes.includes(value) || optional.includes(value));
    if (mistake)
      throw new Error(mistake.text.replace(/expected a capture.*/, `expected it in "takes" or "optional" of ${file}`));
    if (!isUse(step) && !playbooks.places[step.runOn])
      throw new Error(`there is no place "${step.runOn}"; expected one from analyzers/shared/places.yaml`);
  }
}

/** A playbook's name is that of its file, in whichever folder it is. */
export function readPlaybooks(places: Source, sources: Source[]): Playbooks {
  const written = new Map<string, WrittenPlaybook>();
  const variantFiles = sources.filter((source) => partsOf(source).platform !== undefined);
  for (const source of sources.filter((it) => !variantFiles.includes(it))) {
    const { name } = partsOf(source);
    const other = written.get(name);
    if (other)
      throw new Error(
        `${source.file}: ${other.file} has this name too. Choose another, or ${name}.PLATFORM.yaml for a variant`,
      );
    written.set(
      name,
      inFile(source.file, () => readPlaybook(source)),
    );
  }
  for (const source of variantFiles) inFile(source.file, () => addVariant(source, written));

  const books = Object.fromEntries([...written].map(([name, playbook]) => [name, playbookOf(name, playbook)]));
  const playbooks: Playbooks = { books, places: parseSource(places, placesSchema), errors: [] };
  for (const playbook of written.values())
    for (const variant of playbook.variants) inFile(variant.file, () => checkVariant(variant, playbook, playbooks));
  // Expanding finds a playbook that uses itself.
  for (const [name, { file, variants }] of written)
    for (const platform of PLATFORM_IDS)
      inFile(variants.find((it) => it.platform === platform)?.file ?? file, () =>
        stepsOn([platform], [{ use: name }], { playbooks, values: null }),
      );
  return playbooks;
}
