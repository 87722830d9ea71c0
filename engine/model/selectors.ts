import { type Json, type JsonObject, listAt, objectAt, scalarText, textAt } from './json.ts';

/** One requirement of a label selector or a node selector term, such as `zone In (a, b)`. */
export function meetsRequirement(requirement: Json, labels: JsonObject): boolean {
  const value = textAt(labels, [textAt(requirement, 'key') ?? '']);
  const values = listAt(requirement, 'values').map(scalarText);
  switch (textAt(requirement, 'operator')) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
      return Number(value) > Number(values[0]);
    case 'Lt':
      return Number(value) < Number(values[0]);
    default:
      return false;
  }
}

export function hasLabels(wanted: JsonObject, labels: JsonObject): boolean {
  return Object.entries(wanted).every(([key, value]) => textAt(labels, [key]) === scalarText(value));
}

/** A selector with `matchLabels` and `matchExpressions`. An empty one selects everything. */
export function matchesSelector(selector: Json | undefined, labels: JsonObject): boolean {
  return (
    hasLabels(objectAt(selector, 'matchLabels'), labels) &&
    listAt(selector, 'matchExpressions').every((requirement) => meetsRequirement(requirement, labels))
  );
}

/** Such as `app=web,tier=front`. */
export function labelsText(labels: JsonObject): string {
  return Object.entries(labels)
    .map(([key, value]) => `${key}=${scalarText(value) ?? ''}`)
    .join(',');
}
