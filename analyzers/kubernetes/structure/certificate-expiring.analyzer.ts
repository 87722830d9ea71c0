import {
  labelOf,
  spoken,
  timeAt,
  type Analyzer,
  type AnalyzerContext,
  type Certificate,
  type Draft,
  type StepSource,
  type StepTemplate,
} from '../../../engine/model/index.ts';
import { certificatesInUse, type HeldCertificate } from './certificates-in-use.ts';

/** Whatever renews a certificate does so with a tenth of its life left at the latest, be that life a day or a year. */
const OVERDUE_SHARE = 0.08;
const CITED = 10;
/** The leaf certificates that a renewal of the control plane replaces. */
const OF_CONTROL_PLANE = /\/pki\/(?:apiserver[\w-]*|front-proxy-client|etcd\/(?:server|peer|healthcheck-client))\.crt$/;

const inCluster = { runOn: 'cluster', risk: 'read-only' } as const;
const onNode = { runOn: 'node', risk: 'read-only' } as const;
const SHOW_SECRET = `kubectl get secret -n {{namespace}} {{name}} -o jsonpath='{.data.tls\\.crt}' | base64 -d | openssl x509 -noout -subject -issuer -enddate`;
const SHOW_AUTHORITY = `kubectl get {{kind|lower}} {{name}} -o jsonpath='{.webhooks[0].clientConfig.caBundle}' | base64 -d | openssl x509 -noout -subject -enddate`;
const SHOW_FILE = 'openssl x509 -noout -subject -issuer -enddate -in {{name}}';
const WEEK_SECONDS = 604_800;
const lastsAWeek = (show: string): Pick<StepTemplate, 'text' | 'command'> => ({
  text: 'Check that it is now valid for more than a week.',
  command: `${show} -checkend ${WEEK_SECONDS}`,
});

const STEPS: Record<HeldCertificate['holder'], StepSource[]> = {
  file: [
    { ...onNode, notOn: ['talos', 'managed'], text: 'Confirm the date on the node.', command: SHOW_FILE },
    { use: 'renew-certificates', if: 'isOfControlPlane' },
    {
      unless: 'isOfControlPlane',
      text: 'Renew it with the tool that issued it, and restart what uses it. A CA needs the full rotation procedure of its platform.',
      byHand: 'the bundle does not show what issued it.',
      runOn: 'platform',
      risk: 'disruptive',
    },
    { ...onNode, notOn: ['talos', 'managed'], unless: 'isOfControlPlane', ...lastsAWeek(SHOW_FILE) },
  ],
  secret: [
    { ...inCluster, text: 'Confirm the date, and see who issued it.', command: SHOW_SECRET },
    {
      text: 'Ask that issuer to renew it and update the Secret. Pods that read it only at start must then be restarted.',
      byHand: 'only its issuer can sign a new one.',
      runOn: 'cluster',
      risk: 'disruptive',
    },
    { ...inCluster, ...lastsAWeek(SHOW_SECRET) },
  ],
  'cert-manager': [
    {
      ...inCluster,
      text: 'Read why cert-manager has not renewed it.',
      command: 'kubectl describe certificates.cert-manager.io -n {{namespace}} {{name}}',
    },
    {
      ...inCluster,
      text: 'Check its requests and issuers, and fix the one that is not ready.',
      command:
        'kubectl get certificaterequests.cert-manager.io,issuers.cert-manager.io,clusterissuers.cert-manager.io -n {{namespace}}',
    },
    {
      text: 'Once the issuer is ready, issue the certificate now. Pods that read it only at start must then be restarted.',
      command: 'cmctl renew -n {{namespace}} {{name}}',
      runOn: 'cluster',
      risk: 'changes',
    },
    {
      ...inCluster,
      text: 'Check that it is now valid for more than a week.',
      command: `kubectl get certificates.cert-manager.io -n {{namespace}} {{name}} -o json | jq -en 'input | .status.notAfter | fromdate > now + ${WEEK_SECONDS}'`,
    },
  ],
  webhook: [
    {
      ...inCluster,
      text: 'Confirm the date of the CA that the API server trusts for this webhook.',
      command: SHOW_AUTHORITY,
    },
    {
      text: "Make the webhook's chart or operator issue a new CA and serving certificate. That restarts the webhook's pods.",
      byHand: 'each product issues its certificates in its own way.',
      runOn: 'cluster',
      risk: 'disruptive',
    },
    { ...inCluster, ...lastsAWeek(SHOW_AUTHORITY) },
  ],
};

const placeOf = ({ resource, name }: HeldCertificate): string => (resource ? labelOf(resource) : name);

function draftFor(key: string, group: HeldCertificate[], now: number): Draft[] {
  const [first] = group.sort((a, b) => a.certificate.notAfter - b.certificate.notAfter);
  if (!first) return [];
  const { certificate, holder, resource, isUsed } = first;
  const left = certificate.notAfter - now;
  return [
    {
      key: [key],
      title: `The certificate in {{place}} ${left <= 0 ? 'has expired' : 'expires in {{left}}'}{{#others}}, with {{others}} more{{/others}}`,
      subject: '{{place}}',
      cause:
        `The certificate {{subject}} in {{place}} ${left <= 0 ? 'expired on {{date}}, {{left}} before' : 'expires on {{date}}, {{left}} after'} the bundle was collected. ` +
        `${left <= 0 ? 'Every peer that checks it refuses the connection.' : 'It is so close to expiry that nothing seems to be renewing it.'}${isUsed ? '' : ' The bundle does not show whether anything uses it.'}`,
      values: {
        place: placeOf(first),
        subject: certificate.subject,
        date: new Date(certificate.notAfter).toISOString().slice(0, 10),
        left: spoken(Math.abs(left)),
        others: group.length > 1 ? String(group.length - 1) : undefined,
        name: first.name,
        namespace: resource?.namespace,
        kind: resource?.kind,
        isOfControlPlane: OF_CONTROL_PLANE.test(first.name) ? 'yes' : undefined,
        notYetExpired: left > 0 ? 'yes' : undefined,
      },
      severity: left <= 0 && isUsed ? 'error' : 'warning',
      confidence: isUsed ? 'confirmed' : 'possible',
      verdict: { state: left <= 0 ? 'active' : 'latent', reason: 'Judged at the time of collection.', backed: false },
      about: group.flatMap((it) => it.resource ?? []),
      affected: group.length > 1 ? group.map(placeOf) : [],
      evidence: group.slice(0, CITED).map(({ cite }) => cite()),
      steps: STEPS[holder],
    },
  ];
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  const now = timeAt(bundle.facts.collectedAt, '');
  if (now === null) return [];
  const isOverdue = ({ notBefore, notAfter }: Certificate): boolean =>
    notAfter - now < (notAfter - notBefore) * OVERDUE_SHARE;
  const groups = new Map<string, HeldCertificate[]>();
  for (const held of certificatesInUse(bundle, isOverdue)) {
    const key = [
      held.holder,
      held.resource?.cluster,
      held.resource?.namespace,
      held.isUsed,
      held.certificate.notAfter <= now,
    ].join(' ');
    groups.set(key, [...(groups.get(key) ?? []), held]);
  }
  return [...groups].flatMap(([key, group]) => draftFor(key, group, now));
}

const example = (notBefore: string, notAfter: string): { files: Record<string, string> } => ({
  files: {
    'certificate.json': JSON.stringify({
      apiVersion: 'cert-manager.io/v1',
      kind: 'Certificate',
      metadata: { name: 'portal', namespace: 'web' },
      status: { notBefore, notAfter },
    }),
    'app.log': '2026-06-01T12:00:00Z started\n',
  },
});

export default {
  id: 'kubernetes/certificate-expiring',
  title: 'A certificate in use has expired or is about to',
  description:
    'Checks the certificates in node files, Secrets, webhook configurations and cert-manager objects. Near expiry means that less than 8% of the lifetime is left, so short-lived ones are not reported too early.',
  severity: 'error',
  explains: ['kubernetes/certificate-expired'],
  analyze,
  source: 'kubernetes/client-go util/certificate/certificate_manager.go (renews at 70 to 90% of the lifetime)',
  examples: {
    matches: [
      {
        ...example('2025-05-20T00:00:00Z', '2026-05-20T00:00:00Z'),
        state: 'active',
        expect: { date: 'expired on 2026-05-20' },
      },
      {
        ...example('2025-06-11T12:00:00Z', '2026-06-11T12:00:00Z'),
        state: 'latent',
        expect: { left: 'expires in 10 days' },
      },
    ],
    ignores: [example('2026-05-31T18:00:00Z', '2026-06-01T18:00:00Z')],
  },
} satisfies Analyzer;
