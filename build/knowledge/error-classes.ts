import { z } from 'zod';
import { groupNames } from '../../engine/match/re2.ts';
import { type ErrorClass, STRENGTHS } from '../../engine/model/index.ts';
import { stepKeys } from '../../engine/rules/step-schema.ts';
import { namesIn } from '../../engine/steps/template.ts';
import { parseSource, type Source } from './sources.ts';

/** What the reader finds for every class. */
const GIVEN = ['innermost', 'words', 'target', 'host', 'port', 'ip', 'path', 'service', 'serviceNamespace'];

const text = z.string().min(1);
const texts = z.array(text).default([]);
const classSchema = z.strictObject({
  about: text,
  strength: z.enum(STRENGTHS),
  priority: z.int(),
  any: texts,
  patterns: texts,
  unless: texts,
  capture: texts,
  lacksReason: z.literal(true).optional(),
  target: z.enum(['address', 'path']).optional(),
  title: text.optional(),
  meaning: text.max(500).optional(),
  steps: z.array(stepKeys).optional(),
  /** Each is of this class. Its values must show in the title. */
  examples: z.array(z.union([text, z.strictObject({ text, title: text })])).min(1),
});

export type ClassFile = z.output<typeof classSchema>;

export const readClassFile = (source: Source): ClassFile => parseSource(source, classSchema);

/** The classes in order of priority, and their steps as playbooks. A class has the name of its file. */
export function readErrorClasses(sources: Source[]): { classes: ErrorClass[]; playbooks: Source[] } {
  const playbooks: Source[] = [];
  const classes = sources.map((source): ErrorClass => {
    const { about, steps, examples: _examples, ...rest } = readClassFile(source);
    const id = source.file.replace(/^.*\/|\.yaml$/g, '');
    const optional = [...new Set([...GIVEN, ...[...rest.patterns, ...rest.capture].flatMap(groupNames)])];
    const stray = namesIn(`${rest.title} ${rest.meaning}`).find((name) => !optional.includes(name));
    if (stray) throw new Error(`${source.file}: nothing gives the value "${stray}"`);
    if (!steps) return { id, ...rest };
    playbooks.push({ file: `error-${id}.yaml`, text: JSON.stringify({ about, optional, steps }) });
    return { id, ...rest, playbook: `error-${id}` };
  });
  return { classes: classes.sort((a, b) => b.priority - a.priority), playbooks };
}
