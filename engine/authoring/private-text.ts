import type { EngineContext } from '../cases/context.ts';
import { bundleRows } from '../library/bundles.ts';
import { UserError } from '../model/index.ts';
import type { KnownHosts } from '../redact/host-names.ts';
import { maskSecrets } from '../redact/secrets.ts';
import { MASK } from '../redact/spans.ts';
import { hostsOfBundle, mergedHosts } from '../report/known-hosts.ts';
import type { Private } from './stand-ins.ts';

/** What the library's bundles show to be private. A rule does not keep which of them it was made from. */
export interface Confidential {
  hosts: KnownHosts;
  /** Each bundle's analysis as text, in lower case. */
  analyses: string[];
  maskers: ((text: string) => string)[];
}

/** `texts` are the rules, for whose words the bundles are searched. */
export function confidentialIn(context: EngineContext, texts: string[]): Confidential {
  const rows = bundleRows(context.library);
  const bundles = rows.flatMap((row) => {
    try {
      const store = context.openStore(row);
      try {
        const analysis = JSON.stringify(context.analysis(row.id)).toLowerCase();
        return { hosts: hostsOfBundle(store, texts), analysis, mask: store.masker() };
      } finally {
        store.close();
      }
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
  const hosts = mergedHosts(bundles.map((it) => it.hosts));
  return {
    // One customer's server `mongodb` is a word in a rule about another's.
    hosts: { ...hosts, servers: hosts.servers.filter((name) => /[\d.]/.test(name)) },
    analyses: bundles.map(({ analysis }) => analysis),
    maskers: [maskSecrets, ...bundles.map(({ mask }) => mask)],
  };
}

/** What masking takes out of a text, found by lining up what it leaves. */
function maskedSpans(text: string, masked: string): Private[] {
  const [first = '', ...rest] = masked.split(MASK);
  let start = first.length;
  return rest.flatMap((kept, index) => {
    const end = index === rest.length - 1 ? text.length - kept.length : text.indexOf(kept, start + 1);
    const span: Private = { kind: 'secret', original: text.slice(start, end), start, end };
    start = end + kept.length;
    return span.end > span.start && span.original !== MASK ? span : [];
  });
}

export function secretsIn(text: string, { maskers }: Confidential): Private[] {
  return [...new Set(maskers.map((mask) => mask(text)))].flatMap((masked) => maskedSpans(text, masked));
}
