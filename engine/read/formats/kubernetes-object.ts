import { isObject, type Json, type JsonObject, textAt } from '../../model/index.ts';
import type { DocumentReader, ParsedDocument, ReadContext, ReadResource } from '../reader.ts';
import { groupOf, type KindName, kindNamed } from '../structure/kinds.ts';
import { parseKubectl } from '../structure/kubectl.ts';
import { fromOldItem, isOldItem } from '../structure/old-dump.ts';
import { isServed, isUsualGroup } from '../structure/outputs.ts';
import { inheritKind } from '../structure/segment.ts';
import { kindOfShape } from '../structure/shapes.ts';

/** A word processor's quotes stay in the body, where a rule may look for them, but are no part of a name. */
const QUOTES = /^[“”‘’]|[“”‘’]$/g;
const nameAt = (body: JsonObject, field: string): string => (textAt(body, field) ?? '').replace(QUOTES, '').trim();

/** For an item that was saved without its list. A file's name is no guide: it may be that of a pod or a namespace. */
function impliedKind(body: JsonObject, apiVersion: string, { command }: ReadContext): KindName | null {
  const link = textAt(body, 'metadata.selfLink');
  if (link) return kindNamed(link.split('/').at(-2) ?? '');
  // Templates and patches have the shapes of objects too.
  if (!isServed(body) && !isObject(body.involvedObject)) return null;
  const shaped = kindOfShape(body);
  if (shaped && (!apiVersion || isUsualGroup(shaped.kind, groupOf(apiVersion)))) return shaped;
  return parseKubectl(command)?.kind ?? null;
}

function readObject(document: ParsedDocument, context: ReadContext): ReadResource | null {
  const { value, line, endLine } = document;
  if (!isObject(value)) return null;
  const { body, lineOf } = isOldItem(value)
    ? fromOldItem(value, document.lineOf)
    : { body: value, lineOf: document.lineOf };
  const name = nameAt(body, 'metadata.name') || nameAt(body, 'metadata.generateName');
  const apiVersion = nameAt(body, 'apiVersion');
  if (name === '' || apiVersion.startsWith('audit.k8s.io/')) return null;
  const kind = nameAt(body, 'kind') || impliedKind(body, apiVersion, context)?.kind;
  if (!kind) return null;
  const isVerbatim = document.isVerbatim && body === value && Boolean(body.kind);
  body.kind ||= kind;
  const group = apiVersion ? groupOf(apiVersion) : (kindNamed(kind)?.group ?? '');
  const namespace = nameAt(body, 'metadata.namespace');
  return {
    kind,
    name,
    ...(namespace && { namespace }),
    group,
    body,
    partial: false,
    line,
    endLine,
    lineOf,
    isVerbatim,
  };
}

/** API discovery and schemas quote error messages by the hundred, and say nothing about this cluster's state. */
function describesApi(value: Json | undefined): boolean {
  if (Array.isArray(value)) return describesApi(value[0]);
  if (!isObject(value)) return false;
  if (/^API(?:Resource|Group|GroupDiscovery)List$|^API(?:Group|Versions)$/.test(textAt(value, 'kind') ?? ''))
    return true;
  const has = (...keys: string[]): boolean => keys.every((key) => key in value);
  return (
    has('groupVersion', 'resources') ||
    has('versions', 'preferredVersion') ||
    has('swagger', 'paths') ||
    has('openapi', 'paths')
  );
}

function readItems(document: ParsedDocument, context: ReadContext): ReadResource[] | null {
  const { value } = document;
  const key = isObject(value) ? ['items', 'Items'].find((name) => name in value) : undefined;
  const items = isObject(value) && key ? (value[key] ?? []) : value;
  if (!Array.isArray(items)) return null;
  if (items.length === 0) return key ? [] : null;
  // Most lists are of something else, and finding the lines of items costs a second parse.
  const first = items[0] ?? null;
  inheritKind(first, () => value);
  if (!readObject({ ...document, value: first }, context)) return null;

  const prefix = key ? [key] : [];
  const resources: ReadResource[] = [];
  for (const [index, item] of items.entries()) {
    inheritKind(item, () => value);
    const line = document.lineOf([...prefix, index]);
    const endLine =
      index + 1 < items.length ? Math.max(line, document.lineOf([...prefix, index + 1]) - 1) : document.endLine;
    const resource = readObject(
      { value: item, line, endLine, lineOf: (path) => document.lineOf([...prefix, index, ...path]) },
      context,
    );
    if (resource) resources.push(resource);
  }
  return resources;
}

/** Kubernetes objects of any kind, alone or in a list. */
const reader: DocumentReader = {
  type: 'document',
  fallback: true,
  read(document, context) {
    const resource = readObject(document, context);
    if (resource) return [resource];
    return describesApi(document.value) ? [] : readItems(document, context);
  },
};

export default reader;
