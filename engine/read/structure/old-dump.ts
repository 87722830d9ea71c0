import { type FieldPath, isObject, type Json, type JsonObject } from '../../model/index.ts';
import type { LineOf } from '../reader.ts';
import { setKey } from './places.ts';

// Around Kubernetes 1.8, `cluster-info dump` printed Go's own structs: capitalised keys, and metadata inline.

const METADATA =
  /^(?:name|generateName|namespace|selfLink|uid|resourceVersion|generation|(?:creation|deletion)Timestamp|labels|annotations|ownerReferences|finalizers)$/;
const FREE_KEYS = /^(?:labels|annotations|nodeSelector|matchLabels|data)$/;

/** `PodIP` gives `podIP`, `DNSPolicy` gives `dnsPolicy`. */
const apiKey = (key: string): string => key.replace(/^[A-Z](?:[A-Z]*(?![a-z]))?/, (start) => start.toLowerCase());

function withApiKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withApiKeys);
  if (!isObject(value)) return value;
  const result: JsonObject = {};
  for (const [key, inner = null] of Object.entries(value)) {
    setKey(result, apiKey(key), FREE_KEYS.test(apiKey(key)) ? inner : withApiKeys(inner));
  }
  return result;
}

function originalPath(item: JsonObject, path: FieldPath): FieldPath {
  let value: Json | undefined = item;
  return (path[0] === 'metadata' ? path.slice(1) : path).map((key) => {
    if (!isObject(value)) {
      value = Array.isArray(value) ? value[Number(key)] : undefined;
      return key;
    }
    const original = Object.keys(value).find((name) => name === key || apiKey(name) === key) ?? String(key);
    value = value[original];
    return original;
  });
}

export function isOldItem(item: JsonObject): boolean {
  return typeof item.name === 'string' && typeof item.selfLink === 'string' && item.metadata === undefined;
}

export function fromOldItem(item: JsonObject, lineOf: LineOf): { body: JsonObject; lineOf: LineOf } {
  const metadata: JsonObject = {};
  const body: JsonObject = { metadata };
  for (const [key, value = null] of Object.entries(withApiKeys(item) ?? {})) {
    setKey(METADATA.test(key) ? metadata : body, key, value as Json);
  }
  return { body, lineOf: (path) => lineOf(originalPath(item, path)) };
}
