import { isObject, type Json, type JsonObject, listAt, textAt } from '../../../model/index.ts';
import type { ParsedDocument, ReadContext, ReadResource } from '../../reader.ts';

export const GROUP = 'bosh.io';

const LISTS = ['azs', 'networks', 'vm_types', 'disk_types', 'vm_extensions'];

function isCloudConfig(value: Json): value is JsonObject {
  if (!isObject(value) || value.kind !== undefined || value.name !== undefined || value.instance_groups) return false;
  const hasNames = (list: string): boolean => listAt(value, list).some((item) => textAt(item, 'name') !== undefined);
  const hasSubnets = listAt(value, 'networks').some(
    (item) => isObject(item) && (item.subnets ?? item.cloud_properties),
  );
  return hasSubnets || LISTS.some((list) => list !== 'networks' && hasNames(list));
}

function nameFromCommand(command: string | null): string | undefined {
  if (command === null) return undefined;
  const name = /\sconfig\s.*--name[= ]["']?([\w.-]+)/.exec(command)?.[1];
  return name ?? (/\bbosh\b.*\s(?:cloud-config|cc)(?:\s|$)/.test(command) ? 'default' : undefined);
}

/**
 * Only one current config may hold `compilation` or a given network, so two files that share either are versions of
 * one config. Files that share neither must get different names.
 */
function nameFromContent(config: JsonObject, { line }: ParsedDocument, { path }: ReadContext): string {
  if (config.compilation !== undefined) return 'default';
  const network = textAt(config, 'networks.0.name');
  return network === undefined ? `in ${path}${line > 1 ? `:${line}` : ''}` : `with network ${network}`;
}

/** What the Director says of a config. It becomes the body's `metadata`, which is absent when the name is a guess. */
type ConfigMetadata = { name?: string; id?: string; createdAt?: string };

export function cloudConfigOf(
  document: ParsedDocument,
  context: ReadContext,
  known: ConfigMetadata = { name: nameFromCommand(context.command) },
): ReadResource[] | null {
  const { value, ...position } = document;
  if (!isCloudConfig(value)) return null;
  const name = known.name ?? nameFromContent(value, document, context);
  const body = known.name === undefined ? value : { ...value, metadata: known };
  return [{ group: GROUP, kind: 'CloudConfig', name, body, partial: false, ...position }];
}

export function manifestOf({ value, ...position }: ParsedDocument): ReadResource[] | null {
  const name = textAt(value, 'name');
  if (!isObject(value) || name === undefined || !Array.isArray(value.instance_groups)) return null;
  return [{ group: GROUP, kind: 'Manifest', name, body: value, partial: false, ...position }];
}
