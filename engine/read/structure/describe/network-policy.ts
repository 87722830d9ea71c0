import { listIn, numberOrName, selectorIn } from '../printed.ts';
import type { ResourceBuilder } from '../resource-builder.ts';
import type { Describer } from './common.ts';
import { find, type Row } from './outline.ts';

const PORT = /^To Port(?:: ([\w-]+|<nil>)| Range: (\d+)-(\d+))\/(\w+)$/;
/** Old versions put the direction and the peer on one line. */
const PEER =
  /^((?:From|To)(?::$| (?=Pod|Namespace|IPBlock)))?(?:(Pod|Namespace) ?Selector: +(.*)|(CIDR|Except): *(.*)|IPBlock:)?$/;

function setRules(builder: ResourceBuilder, direction: string, rows: readonly Row[]): void {
  const peers = direction === 'ingress' ? 'from' : 'to';
  let [rule, port, peer] = [0, 0, -1];
  for (const { text: whole, line } of rows) {
    const text = whole.trim();
    const at = `spec.${direction}.${rule}`;
    if (/^-{4,}$/.test(text)) [rule, port, peer] = [rule + 1, 0, -1];
    else if (/^(?:To|From)\b/.test(text) && !builder.has(at)) builder.set(at, {}, line);

    const [, single, first = single, last, protocol] = PORT.exec(text) ?? [];
    if (first) {
      const range = { ...(first !== '<nil>' && { port: numberOrName(first) }), ...(last && { endPort: Number(last) }) };
      builder.set(`${at}.ports.${port++}`, { ...range, protocol }, line);
    }
    const [, starts, selects, selector, block, addresses] = PEER.exec(text) ?? [];
    if (starts) builder.set(`${at}.${peers}.${++peer}`, {}, line);
    if (peer < 0) continue;
    if (selects) builder.set(`${at}.${peers}.${peer}.${selects.toLowerCase()}Selector`, selectorIn(selector), line);
    if (block === 'CIDR') builder.set(`${at}.${peers}.${peer}.ipBlock.cidr`, addresses, line);
    else if (addresses) builder.set(`${at}.${peers}.${peer}.ipBlock.except`, listIn(addresses), line);
  }
}

export const describeNetworkPolicy: Describer = (builder, entries) => {
  const rules = new Map<string, Row[]>();
  let open: Row[] | undefined;
  for (const row of find(entries, 'Spec')?.rows ?? []) {
    const [, direction] = /^\s*Allowing (ingress|egress) traffic:$/.exec(row.text) ?? [];
    const [, types] = /^\s*Policy Types:\s+(.*)/.exec(row.text) ?? [];
    const [, selector] = /^\s*Pod ?Selector:\s+(<none>|.*)/.exec(row.text) ?? [];
    if (direction) rules.set(direction, (open = []));
    else if (types) builder.set('spec.policyTypes', listIn(types), row.line);
    else if (open) open.push(row);
    else if (selector) builder.set('spec.podSelector', selectorIn(selector), row.line);
    if (direction) builder.set(`spec.${direction}`, [], row.line);
  }
  for (const [direction, rows] of rules) setRules(builder, direction, rows);
};
