import {
  type Json,
  type JsonObject,
  linksOf,
  listAt,
  meetsRequirement,
  objectAt,
  type Resource,
  textAt,
  valueAt,
} from '../../model/index.ts';
import { eventIn } from './events.ts';
import type { ServedKind } from './kinds.ts';
import { isRow } from './partial.ts';
import { ApiError } from './request.ts';

/** Undefined where the bundle does not show the field that is asked about. */
export type Test = (object: Resource) => boolean | undefined;

export interface FieldTerm {
  field: string;
  value: string;
  isEqual: boolean;
}

const LABEL_TERM =
  /^(?<not>!\s*)?(?<key>[\w./-]+)(?:\s*(?<sign>==?|!=|>|<)\s*(?<value>[\w.-]*)|\s+(?<word>in|notin)\s*\((?<values>[\w.,\s-]*)\))?$/;
const OPERATORS: Record<string, string> = {
  '=': 'In',
  '==': 'In',
  in: 'In',
  '!=': 'NotIn',
  notin: 'NotIn',
  '>': 'Gt',
  '<': 'Lt',
};

/** As the requirements of `matchExpressions`. */
export function parseLabelSelector(text: string): JsonObject[] {
  if (text.trim() === '') return [];
  return text.split(/,(?![^(]*\))/).map((term) => {
    const { not, key, sign, word, value, values = value } = LABEL_TERM.exec(term.trim())?.groups ?? {};
    const operator = OPERATORS[sign ?? word ?? ''];
    if (!key || (not && operator)) throw new ApiError(400, `unable to parse requirement: "${term}"`);
    if (!operator) return { key, operator: not ? 'DoesNotExist' : 'Exists' };
    return { key, operator, values: values?.split(',').map((it) => it.trim()) };
  });
}

export function parseFieldSelector(text: string): FieldTerm[] {
  return (text.match(/(?:\\.|[^,\\])+/gs) ?? []).map((term) => {
    const [, field, sign, value = ''] = /^([^!=]+)(!=|==?)(.*)$/s.exec(term) ?? [];
    if (!field) throw new ApiError(400, `invalid selector: '${text}'; can't understand '${term}'`);
    return { field: field.trim(), value: value.replace(/\\(.)/gs, '$1'), isEqual: sign !== '!=' };
  });
}

export function labelTest(requirements: JsonObject[]): Test {
  return (object) => {
    const body = linksOf(object);
    const isShown = isRow(object) ? valueAt(body, 'columns.LABELS') : valueAt(body, 'metadata.labels');
    if (object.partial && isShown === undefined) return undefined;
    return requirements.every((it) => meetsRequirement(it, objectAt(body, 'metadata.labels')));
  };
}

const INVOLVED = ['kind', 'namespace', 'name', 'uid', 'apiVersion', 'resourceVersion', 'fieldPath'];
/** What an API server takes. A misspelt field must not pass for one that nothing matches. */
const FIELDS: Record<string, string> = {
  Pod: `spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork status.phase
    status.podIP status.nominatedNodeName`,
  Node: 'spec.unschedulable',
  Namespace: 'status.phase',
  Secret: 'type',
  Service: 'spec.clusterIP spec.type',
  ReplicaSet: 'status.replicas',
  ReplicationController: 'status.replicas',
  Job: 'status.successful',
  CertificateSigningRequest: 'spec.signerName',
  Event: `reason reportingComponent source type ${INVOLVED.map((it) => `involvedObject.${it}`).join(' ')}`,
};
const UNSET: Record<string, string> = {
  'spec.unschedulable': 'false',
  'spec.hostNetwork': 'false',
  'status.replicas': '0',
  'status.successful': '0',
};
/** A pod's row has these, so its body need not be read. */
const LINKED = new Set(['spec.nodeName', 'status.phase', 'status.podIP']);

function fieldsOf({ kind, isBuiltIn, definition }: ServedKind): string[] {
  const selectable = listAt(definition, 'versions').flatMap((it) => listAt(it, 'selectableFields'));
  return [
    'metadata.name',
    'metadata.namespace',
    ...((isBuiltIn && FIELDS[kind]?.split(/\s+/)) || []),
    ...selectable.map((it) => textAt(it, 'jsonPath')?.slice(1) ?? ''),
  ];
}

function valueOf(object: Resource, field: string): string | undefined {
  if (field === 'metadata.name') return object.name;
  if (field === 'metadata.namespace') return object.namespace;
  if (LINKED.has(field)) return textAt(linksOf(object), field);
  const body: Json = 'regarding' in object.body ? eventIn('', object.body) : object.body;
  if (field === 'source') return textAt(body, 'source.component') || textAt(body, 'reportingComponent');
  return textAt(body, field === 'status.successful' ? ['status', 'succeeded'] : field.split('.'));
}

/** An event that was read from text names its object, and shows no more of it than that. */
function fitsPrintedEvent(event: Resource, field: string, value: string): boolean | undefined {
  // `describe node` asks twice, by the node's uid and by its name as a uid.
  if (field === 'involvedObject.uid') return value !== valueOf(event, 'involvedObject.name');
  const own = valueOf(event, field);
  if (field === 'involvedObject.kind') return (own ?? value).toLowerCase() === value.toLowerCase();
  if (field === 'involvedObject.namespace' || field === 'involvedObject.apiVersion') return (own ?? value) === value;
  return own === undefined ? undefined : own === value;
}

export function fieldTest(kind: ServedKind, { field: asked, value, isEqual }: FieldTerm): Test {
  const field =
    kind.group === 'events.k8s.io'
      ? asked.replace(/^regarding\./, 'involvedObject.').replace('reportingController', 'reportingComponent')
      : asked;
  if (!fieldsOf(kind).includes(field)) throw new ApiError(400, `field label not supported: ${asked}`);
  const fits: Test = (object) => {
    if (object.partial && object.kind === 'Event') return fitsPrintedEvent(object, field, value);
    const own = valueOf(object, field);
    // What prints a pod's node and address also prints that it has none.
    const showsNone = LINKED.has(field) && field !== 'status.phase';
    const isUnknown = object.partial && !(showsNone && (!isRow(object) || valueAt(object.body, 'columns.NODE')));
    return own === undefined && isUnknown ? undefined : (own ?? UNSET[field] ?? '') === value;
  };
  return (object) => {
    const result = fits(object);
    return result === undefined ? undefined : result === isEqual;
  };
}
