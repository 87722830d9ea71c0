import { z } from 'zod';
import { isUse, PLATFORM_IDS, type Playbook, type Playbooks, type StepSource } from '../../engine/model/index.ts';
import { checkStep } from '../../engine/rules/check-steps.ts';
import { stepsOn } from '../../engine/rules/playbooks/routes.ts';
import { platformList, stepKeys, stepSchema } from '../../engine/rules/step-schema.ts';
import { parseSource, type Source } from './sources.ts';

const text = z.string().min(1);
const names = z.array(text).default([]);
/** Either the keys of one step, or `steps`, for which the keys beside them are defaults. */
const body = stepKeys.extend({ steps: z.array(stepKeys).optional() });
const variant = body.extend({ on: platformList, source: text.optional() });
const playbookSchema = body.extend({
  about: text,
  takes: names,
  optional: names,
  source: text.optional(),
  variants: z.array(variant).min(1).optional(),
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

function playbookOf(source: Source): Playbook {
  const { about, takes, optional, source: _source, variants, ...rest } = parseSource(source, playbookSchema);
  const entries = (variants ?? [{ ...rest, on: ['other'] }]).flatMap(({ on, source: _own, ...keys }) =>
    on.map((platform) => [platform, stepsOf(keys, variants ? rest : {})] as const),
  );
  const byPlatform = Object.fromEntries(entries);
  if (Object.keys(byPlatform).length < entries.length) throw new Error('a platform has two variants');
  if (!byPlatform.other) throw new Error('expected a variant on "other"');
  return { about, takes, optional, variants: byPlatform };
}

function check(name: string, playbooks: Playbooks): void {
  const { takes, optional, variants } = playbooks.books[name] as Playbook;
  for (const step of Object.values(variants).flat()) {
    const [mistake] = checkStep(step, playbooks, (value) => takes.includes(value) || optional.includes(value));
    if (mistake) throw new Error(mistake.text.replace(/expected a capture.*/, 'expected it in "takes" or "optional"'));
    if (!isUse(step) && !playbooks.places[step.runOn]) throw new Error(`there is no place "${step.runOn}"`);
  }
  for (const platform of PLATFORM_IDS) stepsOn([platform], [{ use: name }], { playbooks, values: null });
}

function about<Result>({ file }: Source, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const said = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(said.startsWith(file) ? said : `${file}: ${said}`, { cause });
  }
}

/** A playbook's name is that of its file, in whichever folder it is. */
export function readPlaybooks(places: Source, sources: Source[]): Playbooks {
  const playbooks: Playbooks = { books: {}, places: parseSource(places, placesSchema), errors: [] };
  const nameOf = ({ file }: Source): string => file.replace(/^.*\/|\.yaml$/g, '');
  for (const source of sources) {
    if (playbooks.books[nameOf(source)]) throw new Error(`${source.file}: another playbook has this name`);
    playbooks.books[nameOf(source)] = about(source, () => playbookOf(source));
  }
  for (const source of sources) about(source, () => check(nameOf(source), playbooks));
  return playbooks;
}
