import { isObject, type Json, type JsonObject, jsonOf, objectAt, textAt, valueAt } from '../../model/index.ts';
import { maskResource } from '../../redact/resource.ts';
import { MASK } from '../../redact/spans.ts';

type Mask = (text: string) => string;

/** Clients decode these fields, and fail on anything but base64. */
const MASKED_BYTES = btoa(MASK);
const BYTES = /^(?:caBundle|request|certificate)$/;
/** Where kubectl, kapp, Rancher and others keep a copy of the object as it was applied. */
const APPLIED_COPY = /(?:^|[/-])(?:last-applied[\w-]*|applied|original)$/;

const MIRROR = 'kubernetes.io/config.mirror';

const mapValues = (object: JsonObject, change: (value: Json, key: string) => Json): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value ?? null, key)]));

/** A copy is masked as the object that it is. One that cannot be read could hold anything. */
function maskAnnotation(kind: string, key: string, value: Json, mask: Mask): Json {
  if (typeof value !== 'string') return value;
  const isCopy = APPLIED_COPY.test(key);
  if (kind === 'Secret' && (isCopy || value.includes('{'))) return MASK;
  const body = value.startsWith('{') ? jsonOf(value) : undefined;
  if (!isObject(body)) return isCopy && value.length > 40 ? MASK : value;
  const masked = JSON.stringify(maskResource({ kind, body }, mask));
  return masked === JSON.stringify(body) ? value : masked;
}

function keepBytesValid(masked: Json | undefined, isBytes = false): void {
  if (typeof masked !== 'object' || masked === null) return;
  const holder = masked as Record<string, Json | undefined>;
  for (const [key, value] of Object.entries(holder)) {
    if (typeof value !== 'string') keepBytesValid(value, key === 'binaryData');
    else if ((isBytes || BYTES.test(key)) && value.includes(MASK)) holder[key] = MASKED_BYTES;
  }
}

/** An object with its secrets masked, which a client can still decode. */
export function maskObject(kind: string, body: JsonObject, mask: Mask): JsonObject {
  // Clients find an object by the first four. The last holds the names of fields and no values.
  const { name, namespace, uid, resourceVersion, managedFields, ...metadata } = objectAt(body, 'metadata');
  if (isObject(metadata.annotations))
    metadata.annotations = mapValues(metadata.annotations, (value, key) => maskAnnotation(kind, key, value, mask));
  const masked = maskResource({ kind, body: { ...body, metadata } }, mask);

  masked.metadata = { name, namespace, uid, resourceVersion, ...objectAt(masked, 'metadata'), managedFields };
  // A static pod's events are found by this hash, which looks like a key.
  const hash = textAt(metadata, ['annotations', MIRROR]) ?? '';
  if (kind === 'Pod' && /^[\da-f]{32}$/.test(hash)) objectAt(masked, 'metadata.annotations')[MIRROR] = hash;
  if (kind === 'Secret' && isObject(valueAt(body, 'data')))
    masked.data = mapValues(objectAt(body, 'data'), (value) => (value === '' ? '' : MASKED_BYTES));
  if (
    /^(?:ConfigMap|APIService|CertificateSigningRequest|CustomResourceDefinition|\w+WebhookConfiguration)$/.test(kind)
  )
    for (const [key, value] of Object.entries(masked)) if (key !== 'data') keepBytesValid(value, key === 'binaryData');
  return masked;
}
