import {
  addressesIn,
  type AddressSetting,
  append,
  containersOf,
  type Edge,
  hasEnded,
  isHostName,
  linksOf,
  listAt,
  objectAt,
  type ObjectRef,
  type Part,
  partsAt,
  podSpecOf,
  refOf,
  type Resource,
  scalarText,
  textAt,
  valueAt,
} from '../model/index.ts';
import type { Objects } from './objects.ts';

/** A setting whose value may be a host name with no port. */
const NAMES_HOST = /(?:host(?:name)?|addr(?:ess)?|server|endpoint)s?$/i;
/** These hold what a program offers, or never calls. */
const NOT_A_CALL = /listen|bind|advertise|no_proxy|image|origin|allowed|issuer|audience|^hostname$/i;
const NOT_A_HOST = /^(?:true|false|yes|no|on|off|none|null|auto)$/;
const SETTING_LINE = /^\s*(?:- )?"?([\w.-]+)"?\s*(?:=|:\s)\s*["']?(.*?)["',;]*$/;
/** A longer file is data, such as a dashboard. */
const MAX_FILE = 32_768;

interface Setting {
  setting: string;
  text: string;
  source: Edge['source'];
}

type Found = Omit<AddressSetting, 'container'>;

function addressesAmong(settings: Setting[]): Found[] {
  const texts = new Map(settings.map(({ setting, text }) => [setting.toLowerCase(), text]));
  return settings.flatMap(({ setting, text, source }): Found[] => {
    if (NOT_A_CALL.test(setting)) return [];
    if (!NAMES_HOST.test(setting) || !isHostName(text))
      return addressesIn(text).map((it) => ({ ...it, setting, source }));
    const port = texts.get(setting.toLowerCase().replace(NAMES_HOST, 'port')) ?? '';
    const host = text.replace(/\.$/, '');
    return NOT_A_HOST.test(text) ? [] : [{ host, ...(/^\d+$/.test(port) && { port: Number(port) }), setting, source }];
  });
}

function entriesOf(objects: Objects, { namespace }: Resource, name: string | undefined): Setting[] {
  const map = name ? objects.find({ kind: 'ConfigMap', name, namespace }) : undefined;
  return Object.entries(objectAt(map?.body, 'data')).flatMap(([key, text]) =>
    map && typeof text === 'string' ? [{ setting: key, text, source: { resource: map, field: ['data', key] } }] : [],
  );
}

/** As the kubelet makes them: a later one wins, and `$(NAME)` stands for an earlier one. */
function settingsOf(objects: Objects, resource: Resource, container: Part): Setting[] {
  const variables = new Map<string, Setting>();
  const expanded = (text = ''): string =>
    text.replace(/\$\((\w+)\)/g, (whole, name: string) => variables.get(name)?.text || whole).slice(0, MAX_FILE);
  for (const { value } of partsAt(container, 'envFrom')) {
    for (const entry of entriesOf(objects, resource, textAt(value, 'configMapRef.name'))) {
      const setting = (textAt(value, 'prefix') ?? '') + entry.setting;
      variables.set(setting, { ...entry, setting });
    }
  }
  for (const { value, path } of partsAt(container, 'env')) {
    const setting = textAt(value, 'name') ?? '';
    const reference = valueAt(value, 'valueFrom.configMapKeyRef');
    const entry = entriesOf(objects, resource, textAt(reference, 'name')).find(
      (it) => it.setting === textAt(reference, 'key'),
    );
    const isNamespace = textAt(value, 'valueFrom.fieldRef.fieldPath') === 'metadata.namespace';
    const text = expanded(isNamespace ? resource.namespace : textAt(value, 'value'));
    variables.set(setting, { text, source: { resource, field: [...path, 'value'] }, ...entry, setting });
  }
  const flags = ['command', 'args'].flatMap((list) =>
    listAt(container.value, list).map((word, index, words): Setting => {
      const [, flag, text = ''] = /^(?:(--?[\w.-]+)=)?(.*)$/s.exec(expanded(scalarText(word))) ?? [];
      const setting = flag ?? /^--[\w.-]+$/.exec(scalarText(words[index - 1]) ?? '')?.[0] ?? 'an argument';
      return { setting, text, source: { resource, field: [...container.path, list, index] } };
    }),
  );
  return [...variables.values(), ...flags];
}

/** By ConfigMap and key, since many pods mount the same. */
const inFiles = new WeakMap<Resource, Map<string, Found[]>>();

function addressesInFile({ setting: key, text, source }: Setting): Found[] {
  const known = inFiles.get(source.resource) ?? new Map<string, Found[]>();
  inFiles.set(source.resource, known);
  if (!known.has(key)) {
    const lines = text.length > MAX_FILE ? [] : text.split('\n').filter((line) => !/^\s*(?:#|\/\/|;)/.test(line));
    const settings = lines.map((line): Setting => {
      const [, setting = key, value = line] = SETTING_LINE.exec(line.trimEnd()) ?? [];
      return { setting, text: value, source };
    });
    // A file repeats `host` and `port` for each server, so a line is read alone.
    known.set(
      key,
      settings.flatMap((it) => addressesAmong([it])).map((it) => ({ ...it, setting: key })),
    );
  }
  return known.get(key) ?? [];
}

export function addressSettingsOf(objects: Objects, resource: Resource): AddressSetting[] {
  const volumes = listAt(podSpecOf(resource)?.value, 'volumes').filter((it) => valueAt(it, 'configMap'));
  return containersOf(resource).flatMap((container) => {
    const mounted = new Set(listAt(container.value, 'volumeMounts').map((it) => textAt(it, 'name')));
    const files = volumes
      .filter((it) => mounted.has(textAt(it, 'name')))
      .flatMap((it) => entriesOf(objects, resource, textAt(it, 'configMap.name')));
    return [...addressesAmong(settingsOf(objects, resource, container)), ...files.flatMap(addressesInFile)].map(
      (it) => ({ ...it, container: textAt(container.value, 'name') }),
    );
  });
}

const ADDRESS_FIELDS: [kind: string, addressesOf: (object: Resource) => (string | undefined)[]][] = [
  ['Node', ({ body }) => listAt(body, 'status.addresses').map((it) => textAt(it, 'address'))],
  ['Service', ({ body }) => [textAt(body, 'spec.clusterIP'), ...listAt(body, 'spec.clusterIPs').map(scalarText)]],
  ['Pod', (pod) => (hasEnded(pod) ? [] : [textAt(linksOf(pod), 'status.podIP')])],
];

/** Turns host names and IP addresses into the objects that they stand for. */
export class Resolver {
  readonly #objects: Objects;
  readonly #cluster: string | undefined;
  #byAddress: Map<string | undefined, Resource[]> | undefined;

  constructor(objects: Objects, cluster: string | undefined) {
    this.#objects = objects;
    this.#cluster = cluster;
  }

  resolve(host: string, from: string | undefined): ObjectRef | undefined {
    if (/^[\d.]+$/.test(host)) return this.#holderOf(host);
    const service = (name = '', namespace = from): ObjectRef =>
      refOf({ kind: 'Service', name, namespace, cluster: this.#cluster });
    const labels = host.split('.');
    const svc = labels.lastIndexOf('svc');
    if (svc >= 2) {
      const named = service(labels[svc - 2], labels[svc - 1]);
      // A cluster may have any domain, but `api.eu.svc.example.com` is more often outside it.
      const isOwnDomain = /^(?:cluster\.local)?$/.test(labels.slice(svc + 1).join('.'));
      return isOwnDomain || this.#objects.find(named) ? named : undefined;
    }
    const [first, second, third] = labels;
    const node = this.#objects.find({ kind: 'Node', name: host });
    if (labels.length === 1 && this.#objects.find(service(first))) return service(first);
    if (node) return refOf(node);
    if (labels.length === 1) return host === 'localhost' ? undefined : service(first);
    // `db.shop` may also be a domain outside the cluster, and `db-0.db` a pod behind a headless Service.
    const headless = this.#objects.find(service(second, third));
    const behind = labels.length <= 3 && headless && textAt(headless.body, 'spec.clusterIP') === 'None';
    if (labels.length === 2 && this.#objects.find(service(first, second))) return service(first, second);
    if (behind) return service(second, third);
    const isNamespace = this.#objects.find({ kind: 'Namespace', name: second ?? '' }) ?? second === from;
    return labels.length === 2 && isNamespace ? service(first, second) : undefined;
  }

  /** A pod on the host's network has its node's address, and the node comes first. */
  #holderOf(address: string): ObjectRef | undefined {
    if (!this.#byAddress) {
      this.#byAddress = new Map();
      for (const [kind, addressesOf] of ADDRESS_FIELDS)
        for (const object of this.#objects.ofKind(kind))
          for (const each of addressesOf(object)) append(this.#byAddress, each, object);
    }
    const [holder] = this.#byAddress.get(address) ?? [];
    return holder && refOf(holder);
  }
}
