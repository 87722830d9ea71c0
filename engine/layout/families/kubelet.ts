import { at, type Layout } from '../layout.ts';

const POD_FOLDER = '{namespace}_{pod}_(?:{uuid}|[0-9a-f]{32})';
const LOCAL = { isLocal: true } as const;

/** Part of many bundles, under `var/log` or not. */
export default {
  name: null,
  rank: -2,
  origins: [
    at(`${POD_FOLDER}/{container}/(?<run>\\d+){log}`, LOCAL),
    at('pods/{namespace}_{pod}_[\\w-]+/{container}/(?<run>\\d+){log}', LOCAL),
    at('{pod}_{namespace}_{container}-[0-9a-f]{64}{log}', LOCAL),
  ],
} satisfies Layout;
