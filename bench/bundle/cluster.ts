import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { isObject, type Json, type JsonObject } from '../../engine/model/index.ts';
import { Cluster } from './cluster-objects.ts';

export interface ClusterRecipe {
  pods: number;
  format: 'json' | 'yaml';
  eventOrder: 'time' | 'name';
  /** With nodes, Deployments, ReplicaSets and Services. */
  isWhole?: boolean;
}

/** What a correct analysis must find. */
export interface ClusterTruth {
  objects: number;
  pods: number;
  failingPods: number;
  failingWorkloads: string[];
}

const YAML_WIDTH = 80;

/** As kubectl writes it: plain where that is safe, and folded at a space when it is long. */
function scalarOf(value: Json | undefined, indent: string): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  if (/^(?:\d[\d.]*|True|False|\d{4}-.*Z)$/.test(value)) return `"${value}"`;
  const text = value.includes(': ') ? `'${value}'` : value;
  return text.replace(new RegExp(`(.{${YAML_WIDTH - indent.length}}\\S*) `, 'g'), `$1\n${indent}  `);
}

function yamlOf(value: Json | undefined, indent: string): string {
  if (Array.isArray(value)) return value.map((it) => `${indent}- ${yamlOf(it, `${indent}  `).trimStart()}`).join('');
  if (!isObject(value)) return `${scalarOf(value, indent)}\n`;
  const entryOf = ([key, it]: [string, Json | undefined]): string =>
    typeof it === 'object' && it !== null && Object.keys(it).length > 0
      ? `${indent}${key}:\n${yamlOf(it, Array.isArray(it) ? indent : `${indent}  `)}`
      : `${indent}${key}: ${scalarOf(it, indent)}\n`;
  return Object.entries(value).map(entryOf).join('');
}

const LISTS = {
  json: {
    head: '{\n    "apiVersion": "v1",\n    "items": [\n',
    item: (item: JsonObject) => JSON.stringify(item, null, 4).replace(/^/gm, '        '),
    between: ',\n',
    tail: '\n    ],\n    "kind": "List",\n    "metadata": {\n        "resourceVersion": ""\n    }\n}\n',
  },
  yaml: {
    head: 'apiVersion: v1\nitems:\n',
    item: (item: JsonObject) => yamlOf([item], ''),
    between: '',
    tail: 'kind: List\nmetadata:\n  resourceVersion: ""\n',
  },
};

/** Writes the output of `kubectl get KIND -A` for each kind of a seeded cluster. */
export function writeCluster(folder: string, { pods, format, eventOrder, isWhole }: ClusterRecipe): ClusterTruth {
  const cluster = new Cluster(pods);
  const kinds = {
    pods: cluster.podObjects(),
    events: cluster.events(eventOrder),
    ...(isWhole && {
      nodes: cluster.nodes(),
      deployments: cluster.deployments(),
      replicasets: cluster.replicaSets(),
      services: cluster.services(),
    }),
  };
  const { head, item, between, tail } = LISTS[format];
  let objects = 0;
  mkdirSync(folder, { recursive: true });
  for (const [kind, items] of Object.entries(kinds)) {
    const file = openSync(join(folder, `${kind}.${format}`), 'w');
    let before = head;
    for (const object of items) {
      writeSync(file, before + item(object));
      before = between;
      objects++;
    }
    writeSync(file, tail);
    closeSync(file);
  }
  return {
    objects,
    pods: cluster.pods.length,
    failingPods: cluster.pods.filter(({ workload }) => workload.fault).length,
    failingWorkloads: cluster.workloads.filter(({ fault }) => fault).map((it) => `${it.namespace}/${it.name}`),
  };
}
