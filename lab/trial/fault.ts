import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { z } from 'zod';

const FOLDER = fileURLToPath(new URL('../faults', import.meta.url));
export const FORMS = ['yaml', 'describe', 'dump'] as const;

const fields = z.record(z.string(), z.unknown());
const app = z.strictObject({
  app: z.string(),
  replicas: z.number().default(1),
  strategy: z.enum(['RollingUpdate', 'Recreate']).default('RollingUpdate'),
  /** Runs before the web server starts. */
  before: z.string().optional(),
  /** Runs in place of the web server. */
  script: z.string().optional(),
  /** A URL to fetch every few seconds, in place of the web server. */
  calls: z.string().optional(),
  container: fields.default({}),
  pod: fields.default({}),
  service: z.boolean().default(false),
});
const action = z.union(
  [
    z.string(),
    z.strictObject({ onWorker: z.string() }),
    app,
    z.looseObject({ apiVersion: z.string(), kind: z.string() }),
  ],
  {
    error: `expected a script, onWorker, a manifest, or an app with only these keys: ${Object.keys(app.shape).join(', ')}`,
  },
);
const actions = z.array(action).default([]);

const schema = z.strictObject({
  title: z.string(),
  rule: z.string(),
  route: z.string().optional(),
  // It also names a folder in the nodes' scripts.
  namespace: z.string().regex(/^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/, 'expected small letters, digits and dashes'),
  form: z.enum(FORMS),
  clusterKinds: z.array(z.string()).default([]),
  alone: z.boolean().default(false),
  healthy: actions,
  inject: z.array(action).min(1),
  shows: z.string().default('true'),
  typed: z.array(z.string()).default([]),
  works: z.string().default('ready'),
  undo: actions,
});

export type App = z.infer<typeof app>;
export type Action = z.infer<typeof action>;
export type Fault = z.infer<typeof schema> & { name: string; area: string };

function readFault(folder: string, file: string): Fault {
  try {
    if (!file.endsWith('.yaml')) throw new Error('Only .yaml files are read. Rename it.');
    const fault = schema.parse(parse(readFileSync(join(folder, file), 'utf8')));
    return { ...fault, name: basename(file, '.yaml'), area: dirname(file) };
  } catch (cause) {
    const said = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(`lab/faults/${file}:\n${said}`, { cause });
  }
}

/** The record and the corpus know a fault by its name alone, and faults run side by side in their namespaces. */
function refuseShared(faults: Fault[], key: 'name' | 'namespace'): void {
  for (const fault of faults) {
    const sharing = faults.filter((other) => other[key] === fault[key]);
    const files = sharing.map(({ area, name }) => `lab/faults/${area}/${name}.yaml`).join(' and ');
    if (sharing.length > 1) throw new Error(`${files} have the same ${key}, "${fault[key]}". Give each its own.`);
  }
}

export function readFaults(folder = FOLDER): Fault[] {
  const faults = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.ya?ml$/.test(file))
    .sort()
    .map((file) => readFault(folder, file));
  refuseShared(faults, 'name');
  refuseShared(faults, 'namespace');
  return faults;
}
