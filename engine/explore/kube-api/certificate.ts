// The library needs this before it loads.
import 'reflect-metadata';
import { KeyObject } from 'node:crypto';
import { SubjectAlternativeNameExtension, X509CertificateGenerator } from '@peculiar/x509';
import { LOOPBACK } from '../../system/loopback.ts';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

/** client-go sends a token only over TLS. The key is never written anywhere, so the certificate dies with the process. */
export async function newCertificate(): Promise<{ cert: string; key: string }> {
  const keys = await crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const names = new SubjectAlternativeNameExtension([
    { type: 'ip', value: LOOPBACK },
    { type: 'dns', value: 'localhost' },
  ]);
  const certificate = await X509CertificateGenerator.createSelfSigned({
    name: 'CN=Bundlescope',
    notBefore: new Date(Date.now() - 86_400_000),
    keys,
    signingAlgorithm: ALGORITHM,
    extensions: [names],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString();
  return { cert: certificate.toString('pem'), key };
}
