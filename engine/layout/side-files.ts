import { isObject, jsonOf, type Origin, textAt } from '../model/index.ts';
import { at } from './layout.ts';
import type { Paths } from './paths.ts';

const METADATA_LINES = 40;
const INSPECTION_LINES = 5000;
const INSPECTION = at('containers/{any}-[0-9a-f]{64}\\.inspect$');
const LABELS = ['namespace', 'name'].map(
  (key) => new RegExp(String.raw`"io\.kubernetes\.pod\.${key}": ?"([a-z0-9][a-z0-9.-]{0,252})"`),
);
const ATTEMPT = /"attempt": ?(\d+)/;

/** Cluster API's tests write this beside each controller's log. */
function fromMetadata(paths: Paths, path: string): Origin {
  const text = paths.head(`${path.slice(0, -'.log'.length)}-log-metadata.json`, METADATA_LINES);
  if (text.length === 0) return {};
  const metadata = jsonOf(text.join('\n'));
  if (!isObject(metadata)) return {};
  const [namespace, pod, container, node] = ['namespace', 'pod', 'container', 'node_name'].map((key) =>
    textAt(metadata, key),
  );
  return { namespace, pod, container, node };
}

/** By the path of the log that each output of `crictl inspect` lies beside. */
function fromInspections(paths: Paths): Map<string, Origin> {
  const lastAttempts = new Map<string, number>();
  const runs = [...paths.fitting(INSPECTION)].map(({ file: { path } }) => {
    const text = paths.head(path, INSPECTION_LINES).join('\n');
    const [namespace, pod] = LABELS.map((label) => label.exec(text)?.[1]);
    const attempt = Number(ATTEMPT.exec(text)?.[1] ?? 0);
    const container = `${path.slice(0, path.lastIndexOf('-'))} ${namespace} ${pod}`;
    lastAttempts.set(container, Math.max(attempt, lastAttempts.get(container) ?? 0));
    return { log: path.replace(/inspect$/, 'log'), namespace, pod, container, attempt };
  });
  return new Map(
    runs.map(({ log, namespace, pod, container, attempt }) => [
      log,
      { namespace, pod, previous: attempt !== lastAttempts.get(container) },
    ]),
  );
}

/** Tells who wrote a log by the file that its collector put beside it. */
export function sideFileReader(paths: Paths): (path: string) => Origin {
  const inspected = fromInspections(paths);
  return (path) => (path.endsWith('.log') ? (inspected.get(path) ?? fromMetadata(paths, path)) : {});
}
