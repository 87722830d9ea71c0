import {
  type BundleContent,
  type FieldPath,
  type Health,
  healthOf,
  isObject,
  type JsonObject,
  linksOf,
  objectAt,
  type Resource,
  textAt,
  valueAt,
} from '../model/index.ts';
import { isReportedKind, isServed } from '../read/structure/outputs.ts';

const isRow = (resource: Resource): boolean => resource.partial && 'columns' in resource.body;

/** A declaration in a file or inside another resource. No API server gave it. */
export function isManifest(resource: Resource): boolean {
  if (resource.holders) return true;
  if (resource.partial || resource.health !== 'unknown') return false;
  // Both are known without loading the body.
  if (isReportedKind(resource.kind, resource.group) || textAt(linksOf(resource), 'metadata.resourceVersion'))
    return false;
  return !isServed(resource.body);
}

function merged(first: JsonObject, second: JsonObject): JsonObject {
  const entries = Object.entries({ ...second, ...first }).map(([key, value]) => {
    const other = valueAt(second, [key]);
    return [key, isObject(value) && isObject(other) && value !== other ? merged(value, other) : value];
  });
  return Object.fromEntries(entries) as JsonObject;
}

/** `describe` and each form of table show different fields of an object. This has them all. */
export class JoinedResource implements Resource {
  readonly id!: number;
  readonly file!: string;
  readonly line!: number;
  readonly endLine!: number;
  readonly group!: string;
  readonly kind!: string;
  readonly name!: string;
  readonly partial!: boolean;
  declare readonly namespace?: string;
  declare readonly cluster?: string;
  readonly #content: BundleContent;
  readonly #current: Resource;
  #body: JsonObject | undefined;

  constructor(content: BundleContent, current: Resource) {
    const { id, file, line, endLine, group, kind, name, partial, namespace, cluster } = current;
    Object.assign(this, { id, file, line, endLine, group, kind, name, partial });
    if (namespace) this.namespace = namespace;
    if (cluster) this.cluster = cluster;
    this.#content = content;
    this.#current = current;
  }

  get body(): JsonObject {
    if (this.#body) return this.#body;
    const own = this.#current.body;
    const body = this.#parts()
      .map((part) => part.body)
      .reduce(merged);
    // A description has every label, and a row only guesses some from a node's roles.
    const labels = isRow(this.#current) ? undefined : valueAt(own, 'metadata.labels');
    return (this.#body = labels ? { ...body, metadata: { ...objectAt(body, 'metadata'), labels } } : body);
  }

  get health(): Health {
    return this.#current.health === 'unknown' ? healthOf(this.kind, this.body) : this.#current.health;
  }

  /** The copy that shows a field, or most of the way to it. */
  sourceOf(path: FieldPath): Resource {
    const parts = this.#parts();
    for (let depth = path.length; depth > 0; depth--) {
      const part = parts.find(({ body }) => valueAt(body, path.slice(0, depth)) !== undefined);
      if (part) return part;
    }
    return this.#current;
  }

  /** An earlier description, or a row with another status, is of another moment and adds nothing. */
  #parts(): Resource[] {
    const current = this.#current;
    const statusOf = ({ body }: Resource): string | undefined => textAt(body, 'columns.STATUS');
    const rows = this.#content.versions(current).filter(isRow);
    const latest = isRow(current) ? current : rows.at(-1);
    const fitting = rows.filter((row) => row.id !== current.id && latest && statusOf(row) === statusOf(latest));
    return [current, ...fitting.reverse()];
  }
}

export function joined(content: BundleContent, resource: Resource): Resource {
  return resource.partial && !resource.holders && resource.kind !== 'Event'
    ? new JoinedResource(content, resource)
    : resource;
}
