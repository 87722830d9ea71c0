import { refOf, type BundleView, type Draft, type StepSource } from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { workloadValues } from '../shared/workloads.ts';
import type { Mismatch } from './port-mismatches.ts';
import { EDITS_SERVICE, SAVE_SERVICE, SERVICE, serviceKey, serviceValues } from './services.ts';
import { activeBy, citeUsers, routersOf, sufferersOf } from './users.ts';

function stepsFor({ port, meant, differsIn }: Mismatch, field: string): StepSource[] {
  const at = `/spec/ports/${port.index}`;
  const value = differsIn === 'protocol' ? meant?.protocol : meant?.port;
  // The test makes the patch fail if the ports are in another order by now.
  const patch = [
    { op: 'test', path: `${at}/port`, value: port.port },
    { op: 'replace', path: `${at}/${field}`, value },
  ];
  const values = { field, patch: JSON.stringify(patch), value: value?.toString(), index: String(port.index) };
  const change = { runOn: 'cluster', risk: 'changes', values, edits: EDITS_SERVICE } as const;
  return [
    { ...LOOK, text: 'See where the Service sends its traffic.', command: `kubectl describe ${SERVICE}` },
    SAVE_SERVICE,
    meant
      ? {
          ...change,
          text: `Set the {{field}} of port {{port}} to {{value}}.`,
          command: `kubectl patch ${SERVICE} --type=json -p {{patch}}`,
        }
      : {
          ...change,
          text: `Set the {{field}} of port {{port}} to the port on which the program listens.`,
          command: `kubectl patch ${SERVICE} --type=json -p '[{"op":"replace","path":"/spec/ports/{{index}}/targetPort","value":{{listeningPort}}}]'`,
        },
    {
      ...LOOK,
      text: 'Check that the Service has changed. Then check that its callers log no new errors.',
      command: `kubectl get ${SERVICE} -o 'jsonpath={.spec.ports[{{index}}].{{field}}}' | grep -vxF {{wrong}}`,
      values: { ...values, wrong: String(differsIn === 'protocol' ? port.protocol : port.target) },
      expect: 'It prints the new value.',
    },
  ];
}

export function portDraft(bundle: BundleView, mismatch: Mismatch, prose: Pick<Draft, 'title' | 'cause'>): Draft {
  const { service, port, differsIn, app, offered, meant, isSure, users, harm } = mismatch;
  const field = differsIn === 'protocol' ? 'protocol' : 'targetPort';
  const cited = bundle.cite(service, [...port.path, field]);

  return {
    ...prose,
    key: [...serviceKey(service), String(port.port)],
    subject: 'Service {{serviceLabel}}',
    values: {
      ...serviceValues(service),
      ...workloadValues(app.ref),
      port: String(port.port),
      target: String(port.target),
      protocol: port.protocol,
      podProtocol: meant?.protocol,
      offered: [
        ...new Set(
          (meant ? [meant] : offered).map((it) =>
            differsIn === 'name' && it.name ? `${it.name} (${it.port})` : it.port,
          ),
        ),
      ].join(', '),
      listen: isSure && differsIn !== 'name' ? 'listen on' : 'declare',
    },
    verdict: activeBy(harm?.reason ?? 'Its pods are ready, and this port of the Service does not reach them.'),
    seen: harm?.seen,
    confidence: differsIn === 'name' || (harm && isSure) ? 'confirmed' : 'likely',
    about: [refOf(service), ...sufferersOf(harm), ...routersOf(users)],
    fault: { object: refOf(service), state: `has the wrong ${field}`, evidence: cited },
    evidence: [cited, ...mismatch.evidence, ...(harm?.evidence ?? []), ...citeUsers(bundle, users)],
    steps: stepsFor(mismatch, field),
  };
}
