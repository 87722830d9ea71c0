import { iso } from './samples.ts';

export interface Event {
  time: number;
  line: string;
}

export const POD = { node: 'wk-1', namespace: 'shop', pod: 'agent-7c9d5b6f4-q2m8x', container: 'agent' };
const { node, namespace, pod, container } = POD;

const json = JSON.stringify;
const nanos = (time: number) => `${time}000000`;
const lines = (events: Event[], form: (event: Event) => string) => `${events.map(form).join('\n')}\n`;
const records = (events: Event[], form: (event: Event) => unknown) => lines(events, (it) => json(form(it)));
const cell = (text: string) => (/^\w*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`);
export const csv = (rows: string[][], delimiter = ',') =>
  rows.map((row) => `${row.map(cell).join(delimiter)}\r\n`).join('');
const table = (header: string, events: Event[], form: (event: Event) => string[], delimiter?: string) =>
  csv([header.split(' '), ...events.map(form)], delimiter);

const labels = { namespace, pod, container, node_name: node };
const selector = `{${Object.entries(labels)
  .map(([key, value]) => `${key}="${value}"`)
  .join(', ')}}`;
const fluent = { pod_name: pod, namespace_name: namespace, container_name: container, host: node };
const elastic = ({ time, line }: Event) => ({
  '@timestamp': iso(time),
  message: line,
  log: { offset: 1 },
  host: { name: 'filebeat-x7k2p' },
  kubernetes: { namespace, pod: { name: pod }, container: { name: container }, node: { name: node } },
});
const file = `/var/log/pods/${namespace}_${pod}_0c1d/${container}/0.log`;
const inBerlin = (time: number) => iso(time + 3_600_000).slice(11, 23);

/** Each writes the events of `POD` in the order that it is given. */
export const EXPORTS: Record<string, (events: Event[]) => string | Buffer> = {
  'Splunk CSV': (events) =>
    table('_raw _time host source', events, (it) => [it.line, `2026-03-12T${inBerlin(it.time)}+0100`, node, file]),
  'Splunk JSON': (events) =>
    `${records(events, (it) => ({ preview: false, result: { _raw: it.line, _time: `2026-03-12 ${inBerlin(it.time)} CET`, host: node, pod, namespace, sourcetype: `kube:container:${container}` } }))}{"preview":false,"lastrow":true}\n`,
  "Splunk with a collector's record as the line": (events) =>
    json({
      preview: false,
      results: events.map((it) => ({
        _raw: json({ log: `${it.line}\n`, kubernetes: fluent }),
        _time: iso(it.time),
        host: 'hec.example.test',
      })),
    }),
  'Splunk rows': (events) =>
    json({
      fields: ['_time', '_raw', 'host', 'source'],
      rows: events.map((it) => [iso(it.time), it.line, node, file]),
    }),
  'Aria CSV from a spreadsheet': (events) =>
    `\ufeffsep=;\r\n${table('timestamp text hostname namespace pod container', events, (it) => [String(it.time), it.line, node, namespace, pod, container], ';')}`,
  'Aria JSON': (events) => {
    const fields = Object.entries({ hostname: node, namespace, pod, container }).map(([name, content]) => ({
      name,
      content,
    }));
    return json(
      { complete: true, events: events.map((it) => ({ text: it.line, timestamp: it.time, fields })) },
      null,
      2,
    );
  },
  "Kibana CSV in the browser's zone": (events) =>
    table(
      '@timestamp kubernetes.namespace kubernetes.pod.name kubernetes.container.name kubernetes.node.name log.level message',
      events,
      (it) => [`Mar 12, 2026 @ ${inBerlin(it.time)}`, namespace, pod, container, node, '-', it.line],
    ),
  'Kibana CSV of whole documents, in UTF-16': (events) =>
    Buffer.from(`\ufeff${table('_id _source', events, (it) => ['1', json(elastic(it))], '\t')}`, 'utf16le'),
  'Elasticsearch answer': (events) =>
    json({
      took: 3,
      hits: { total: { value: 9 }, hits: events.map((it) => ({ _index: 'logs', _source: elastic(it) })) },
    }),
  "Fluent Bit's records": (events) =>
    records(events, (it) => ({ '@timestamp': iso(it.time), log: it.line, kubernetes: fluent })),
  "Loki's API": (events) =>
    json({
      status: 'success',
      data: {
        resultType: 'streams',
        result: [{ stream: labels, values: events.map((it) => [nanos(it.time), it.line]) }],
      },
    }),
  logcli: (events) =>
    `Common labels: ${selector}\n${lines(events, (it) => `\x1b[34m${iso(it.time).slice(0, 19)}Z\x1b[0m {stream="stderr"}   ${it.line}`)}`,
  'logcli as JSON': (events) => records(events, (it) => ({ labels, line: it.line, timestamp: iso(it.time) })),
  'Grafana JSON': (events) => json(events.map((it) => ({ line: it.line, timestamp: nanos(it.time), fields: labels }))),
  'Grafana CSV': (events) =>
    table('labels Time Line tsNs', events, (it) => [
      json(labels),
      `2026-03-12 ${inBerlin(it.time)}`,
      it.line,
      nanos(it.time),
    ]),
  'Grafana text': (events) =>
    `Common labels: ${json(labels)}\nLine limit: "1000 (9 returned)"\n\n\n${lines(events, (it) => `${it.time}\t${iso(it.time)}\t${it.line}`)}`,
  'stern as JSON': (events) =>
    records(events, (it) => ({
      message: `${iso(it.time)} ${it.line}`,
      nodeName: node,
      namespace,
      podName: pod,
      containerName: container,
    })),
};
