import { buildStep } from '../../../engine/steps/render.ts';

export const FORMATS = ['text', 'json', 'markdown', 'html', 'summary'] as const;

export const cite = (text, file = 'logs/app.log') => ({ file, line: 12, text, time: '2026-03-04T09:02:00.000Z' });

export const step = (change = {}, values = {}) =>
  buildStep({ text: 'Look at it.', runOn: 'the Supervisor', risk: 'read-only', ...change }, values);

export function finding(id, change = {}) {
  return {
    id,
    rule: `test/${id}`,
    pack: null,
    title: `Title of ${id}`,
    subject: 'Cluster retail/shop',
    affected: [],
    severity: 'error',
    confidence: 'confirmed',
    state: 'active',
    stateReason: 'It is failing now.',
    causedBy: null,
    cause: `Cause of ${id}.`,
    occurrences: 1214,
    firstSeen: '2026-03-04T09:02:00.000Z',
    lastSeen: '2026-03-04T11:40:00.000Z',
    evidence: [cite(`Evidence of ${id}`)],
    steps: [step({ command: 'kubectl get pods' })],
    references: [],
    about: [],
    backed: false,
    priority: 0,
    ...change,
  };
}

export const chainStep = (object, relation, state, evidence = cite(`Line of ${object}`)) => ({
  object,
  relation,
  state,
  evidence,
});

export const brokenObject = (object, change = {}) => ({
  object,
  host: null,
  state: 'Pending',
  evidence: cite(`Line of ${object}`, 'state.txt'),
  finding: null,
  ...change,
});

export function clusterState(objects = [], change = {}) {
  return {
    type: 'cluster',
    name: 'harbour',
    platform: {
      id: 'kubeadm',
      name: 'kubeadm',
      from: 'objects',
      evidence: cite('kubeadm.alpha.kubernetes.io/cri-socket: x', 'nodes.yaml'),
    },
    versions: [{ product: 'Kubernetes', version: 'v1.30.4', evidence: cite('kubeletVersion: v1.30.4', 'nodes.yaml') }],
    collectedAt: '2026-03-04T11:45:00.000Z',
    ready: [{ of: 'nodes', ready: 2, unknown: 0, total: 3 }],
    broken: { count: objects.length, objects },
    notListed: [{ kinds: ['Secret'], listed: 'nothing', namespaces: [] }],
    ...change,
  };
}

export function analysis({ bundle = {}, ...change } = {}) {
  return {
    bundle: {
      id: 'abababababab',
      name: 'bundle.tgz',
      sha256: 'ab'.repeat(32),
      files: 412,
      bytes: 1_048_576,
      objects: 96,
      complete: true,
      layouts: [],
      products: [{ id: 'kubernetes', name: 'Kubernetes', version: '1.31.2' }],
      clusters: [],
      collectedAt: '2026-03-04T11:45:00.000Z',
      ...bundle,
    },
    rulesVersion: 'r1',
    coverage: { applicable: 3, total: 40 },
    notices: [],
    findings: [],
    unexplained: [],
    notChecked: [],
    alerts: [],
    skipped: [],
    ...change,
  };
}

/** For each place where text from a bundle or from the engineer can stand, an analysis that has it there. */
export const POSITIONS = {
  title: (text) => ({ findings: [finding('a', { title: text })] }),
  subject: (text) => ({ findings: [finding('a', { subject: text })] }),
  cause: (text) => ({ findings: [finding('a', { cause: text })] }),
  'state reason': (text) => ({ findings: [finding('a', { stateReason: text })] }),
  'evidence of the state': (text) => ({ findings: [finding('a', { stateEvidence: cite(text, text) })] }),
  chain: (text) => ({
    findings: [finding('a', { chain: [chainStep(text, null, text, cite(text, text)), chainStep('b', text, 'c')] })],
  }),
  'broken object': (text) => ({
    stateAtCollection: [clusterState([brokenObject(text, { host: text, state: text, evidence: cite(text, text) })])],
  }),
  'cluster’s identity': (text) => ({
    stateAtCollection: [
      clusterState([], {
        name: text,
        platform: { id: 'kind', name: 'kind', from: 'objects', evidence: cite(text, text) },
        notListed: [{ kinds: ['Pod'], listed: 'some namespaces', namespaces: [text] }],
      }),
    ],
  }),
  affected: (text) => ({ findings: [finding('a', { affected: [text, 'b'] })] }),
  symptom: (text) => ({ findings: [finding('a'), finding('b', { causedBy: 'a', title: text })] }),
  evidence: (text) => ({ findings: [finding('a', { evidence: [cite(text)] })] }),
  'file name': (text) => ({ findings: [finding('a', { evidence: [cite('x', text)] })] }),
  step: (text) => ({
    findings: [
      finding('a', { steps: [step({ text: '{{v}}', runOn: '{{v}}', route: '{{v}}', expect: '{{v}}' }, { v: text })] }),
    ],
  }),
  command: (text) => ({
    findings: [finding('a', { steps: [step({ command: 'echo {{v}} {{unknown}}' }, { v: text })] })],
  }),
  reference: (text) => ({ findings: [finding('a', { references: [{ title: text, url: text }] })] }),
  pattern: (text) => ({
    unexplained: [{ id: 'p', pattern: text, count: 2, firstSeen: null, lastSeen: null, evidence: [cite(text)] }],
  }),
  alert: (text) => ({ alerts: [{ name: 'Down', severity: null, text, since: null, evidence: [] }] }),
  notice: (text) => ({ notices: [{ code: 'truncated', file: null, text }] }),
  skipped: (text) => ({ skipped: [{ file: text, reason: 'binary' }] }),
  'bundle name': (text) => ({ bundle: { name: text } }),
};

/** A report of an analysis that is in no library. The window's tests use the rest, and cannot load the kernels. */
export const write = async (change, format, options = {}) =>
  (await import('../../../engine/report/compose.ts')).composeReport({
    analysis: analysis(change),
    store: null,
    library: null,
    caseId: null,
    redact: 'secrets',
    format,
    ...options,
  });
