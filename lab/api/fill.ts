import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { textAt, type JsonObject } from '../../engine/model/index.ts';
import type { ControlPlane } from '../commands/control-plane.ts';
import { retry } from '../shell.ts';

const HOUR = 3_600_000;

function collectionOf(object: JsonObject): string {
  const [apiVersion = '', kind = '', namespace] = ['apiVersion', 'kind', 'metadata.namespace'].map((it) =>
    textAt(object, it),
  );
  const plural = kind === 'Endpoints' ? 'endpoints' : `${kind.toLowerCase().replace(/s$/, 'se').replace(/y$/, 'ie')}s`;
  return `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ''}/${plural}`;
}

/** Makes the objects of objects.yaml, each with its status. */
export async function fill(plane: ControlPlane, secret: string): Promise<void> {
  const text = readFileSync(new URL('objects.yaml', import.meta.url), 'utf8');
  const { objects } = parse(text, { merge: true, maxAliasCount: -1 }) as { objects: JsonObject[] };
  const uids = new Map<string, string>();
  const now = Date.now();
  for (const written of objects) {
    const object = JSON.parse(
      JSON.stringify(written)
        // Half an hour more, so that no age changes during the check.
        .replace(/AGO\((\d+)h\)/g, (_, hours: string) =>
          new Date(now - (Number(hours) + 0.5) * HOUR).toISOString().replace(/\.\d+/, '.000000'),
        )
        .replaceAll('NOW()', new Date(now).toISOString().replace('Z', '000Z'))
        .replace(/UID\(([\w/-]+)\)/g, (_, key: string) => uids.get(key) ?? '')
        .replaceAll('SECRET()', secret),
    ) as JsonObject;
    const [path, name] = [collectionOf(object), textAt(object, 'metadata.name')];
    const send = async (method: string, to: string, body: object, type = 'application/json'): Promise<JsonObject> => {
      // A custom kind is served a moment after its CRD is made.
      const { code, output } = await retry(
        20,
        async () => {
          const reply = await plane.send(method, `${to}?fieldValidation=Strict`, body, { 'content-type': type });
          return { code: reply.status === 404 ? 1 : 0, stdout: '', output: reply.body.toString() };
        },
        0.2,
      );
      if (code !== 0 || output.includes('"status":"Failure"'))
        throw new Error(`${method} ${to} was refused: ${output}`);
      return JSON.parse(output) as JsonObject;
    };
    const { status, deleted, ...rest } = object;
    const made = await send('POST', path, rest);
    uids.set(`${textAt(object, 'kind')}/${name}`, textAt(made, 'metadata.uid') ?? '');
    if (status) await send('PATCH', `${path}/${name}/status`, { status }, 'application/merge-patch+json');
    if (deleted) await send('DELETE', `${path}/${name}`, Buffer.alloc(0));
  }
}
