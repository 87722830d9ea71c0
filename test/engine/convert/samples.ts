import { Conversions } from '../../../engine/convert/open.ts';
import type { Analysis } from '../../../engine/model/index.ts';
import { collect, stream } from '../unpack/collect.ts';

export const FULL =
  'Failed to update status for pod "orders-7c9d5b6f4-x2m8q": etcdserver: mvcc: database space exceeded';
export const NO_SECRET = String.raw`"Error syncing pod, skipping" err="failed to \"StartContainer\" for \"api\" with CreateContainerConfigError: \"secret \\\"db-login\\\" not found\"" pod="shop/api-5f6b8d7c9-t4w7n"`;
export const UNTRUSTED = String.raw`"Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with ErrImagePull: \"failed to pull and unpack image \\\"harbor.example.test/shop/web:1.2\\\": failed to do request: Head \\\"https://harbor.example.test/v2/shop/web/manifests/1.2\\\": tls: failed to verify certificate: x509: certificate signed by unknown authority\"" pod="shop/web-7c9d5b6f4-x2m8q"`;
export const QUIET = ['GET /healthz: 200', 'synced a, b; c <none> & "d" = e', 'Größe geprüft'];

export const START = Date.UTC(2026, 2, 12, 9);
export const iso = (time: number) => new Date(time).toISOString();
export const klog = (time: number, text: string) =>
  `${QUIET.includes(text) ? 'I' : 'E'}0312 ${iso(time).slice(11, 23)}000    2210 kubelet.go:446] ${text}`;

export const SESSION = `ubuntu@jump:~$ kubectl -n analytics describe pod metering-5d7c8f9b6-x4b7q
Name:         metering-5d7c8f9b6-x4b7q
Namespace:    analytics
Node:         wk-5/10.60.2.15
Status:       Running
Containers:
  metering:
    Image:          registry.example.test/metering:1.8.0
    State:          Terminated
      Reason:       OOMKilled
      Exit Code:    137
    Ready:          False
    Restart Count:  7
    Limits:
      memory:  256Mi
Events:       <none>

ubuntu@jump:~$ kubectl get nodes
NAME   STATUS     ROLES    AGE   VERSION
wk-5   Ready      <none>   41d   v1.28.4
wk-6   NotReady   <none>   41d   v1.28.4
ubuntu@jump:~$ kubectl -n shop get pvc data -o yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: shop
spec:
  accessModes:
  - ReadWriteOnce
status:
  phase: Bound
ubuntu@jump:~$ kubectl -n shop logs agent-0`;

/** What a reader of the report acts on, without the places. */
export const gist = ({ findings, bundle }: Analysis) => ({
  complete: bundle.complete,
  objects: bundle.objects,
  findings: findings.map(({ rule, state, confidence, subject, cause, steps, evidence }) => ({
    rule,
    state,
    confidence,
    subject,
    cause,
    commands: steps.map(({ command }) => command),
    times: evidence.map(({ time }) => time),
  })),
});

/** What one file is unpacked to. */
export async function converted(name: string, content: string | Buffer, options: Parameters<typeof collect>[1] = {}) {
  return collect(stream(name, Buffer.from(content)), { openerOf: new Conversions(null).openerOf, ...options });
}

export function png(width: number, height: number) {
  const bytes = Buffer.concat([Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), Buffer.alloc(60, 1)]);
  bytes.writeUInt32BE(height, bytes.writeUInt32BE(width, 16));
  return bytes;
}
