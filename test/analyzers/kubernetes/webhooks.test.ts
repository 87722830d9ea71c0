import { expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';

const failure = (webhook: string, error: string) =>
  `failed calling webhook "${webhook}": failed to call webhook: Post "https://hook.mesh.svc:443/check?timeout=10s": ${error}`;
const skipped = (error: string) =>
  `W0412 08:15:02.114923 1 dispatcher.go:210] Failed calling webhook, failing open soft.example.net: ${failure('soft.example.net', error)}
E0412 08:15:02.114990 1 dispatcher.go:214] "Unhandled Error" err=${JSON.stringify(failure('soft.example.net', error))}
`;
const refused = (error: string) =>
  `W0412 08:15:02.115023 1 dispatcher.go:225] Failed calling webhook, failing closed hard.example.net: ${failure('hard.example.net', error)}\n`;

test.each([
  ['x509: certificate signed by unknown authority', 'certificate-untrusted'],
  ['x509: certificate has expired or is not yet valid', 'certificate-expired'],
  ['dial tcp 10.96.4.7:443: connect: connection refused', 'connection-refused'],
  ['no endpoints available for service "hook"', 'has-no-endpoints'],
  ['service "hook" not found', 'service-missing'],
  ['context deadline exceeded', 'times-out'],
  ['EOF', 'unreachable'],
])('only a webhook that fails closed refuses requests over "%s"', async (error, rule) => {
  const rulesOf = async (log: string) =>
    (await analyzeFiles({ 'kube-apiserver.log': log })).findings.map((it) => it.rule).sort();
  expect(await rulesOf(skipped(error))).toEqual(['kubernetes/webhook-skipped']);
  expect(await rulesOf(skipped(error) + refused(error))).toEqual(
    [`kubernetes/webhook-${rule}`, 'kubernetes/webhook-skipped'].sort(),
  );
});
