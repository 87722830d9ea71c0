import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isMasked, maskSecrets } from '../../../engine/redact/secrets.ts';
import { base64, ENCODED, secrets, SYNTAXES } from './planted.ts';

const seeded = { seed: 7, numRuns: 10 };

describe('a planted secret', () => {
  test.each(Object.entries(SYNTAXES))('is masked in %s, bare or inside a JSON string', (_, write) => {
    fc.assert(
      fc.property(secrets, (secret) => {
        const text = write(secret);
        for (const form of [text, text.replaceAll('\n', '\r\n'), JSON.stringify({ msg: text })]) {
          const masked = maskSecrets(form);
          expect(masked).not.toContain(secret.slice(0, 8));
          expect(masked).not.toContain(secret.slice(-8));
          expect(masked.split('\n')).toHaveLength(form.split('\n').length);
          expect(maskSecrets(masked)).toBe(masked);
        }
      }),
      seeded,
    );
  });

  test.each(Object.entries(ENCODED))('is masked as base64: %s', (_, encode) => {
    fc.assert(
      fc.property(secrets, (secret) => {
        expect(maskSecrets(`got ${encode(secret)} back`)).toBe('got [masked] back');
      }),
      seeded,
    );
  });
});

test.each([
  ['    secret: plain-old-words', '    secret: [masked]'],
  ['UAA_ADMIN_SECRET=plain-old-words', 'UAA_ADMIN_SECRET=[masked]'],
  ['https://u:123#abc@host', 'https://u:[masked]@host'],
  ['bosh --client-secret plain deployments', 'bosh --client-secret [masked] deployments'],
  ['refused apiKey: my-api-key-123 twice', 'refused apiKey: [masked] twice'],
  ['failed with token "my-token-of-words"', 'failed with token "[masked]"'],
  ['{"value":{"secret":"plain"}}', '{"value":{"secret":"[masked]"}}'],
  ['spec.password: Invalid value: "abc": too short', 'spec.password: Invalid value: "[masked]": too short'],
  ['<Property oe:key="guest.password" oe:value="abc"/>', '<Property oe:key="guest.password" oe:value="[masked]"/>'],
  ['<entry key="password">abc</entry>', '<entry key="password">[masked]</entry>'],
  ["echo 'root:abc' | chpasswd", "echo 'root:[masked]' | chpasswd"],
  ['password: hunter', 'password: [masked]'],
  ['password: correct horse battery', 'password: [masked]'],
  ['password: "a\\"b, c" # x', 'password: "[masked]" # x'],
  ['  pin_password: 1234', '  pin_password: [masked]'],
  ['password: $ECRET1', 'password: [masked]'],
  ['db password=a,b;c&d user=x', 'db password=[masked] user=x'],
  ['Server=db;Pwd=abc;Port=1', 'Server=db;Pwd=[masked];Port=1'],
  ['{"password":"a","user":"b"}', '{"password":"[masked]","user":"b"}'],
  ['{"data":{"a":"eA=="},"kind":"Secret"}', '{"data":{"a":"[masked]"},"kind":"Secret"}'],
  ['http://u:p%40ss@proxy:3128,http://v:q@other', 'http://u:[masked]@proxy:3128,http://v:[masked]@other'],
  ['{"proxy":"http://u:1234@p"}', '{"proxy":"http://u:[masked]@p"}'],
  ['token abcdef.0123456789abcdef expired', 'token [masked] expired'],
  ['kubeadm join --token 9a08jv.c0izixklcxtmnze7', 'kubeadm join --token [masked]'],
  ['api token: 3f2504e0-4f89-11d3-9a0c-0305e82c3301', 'api token: [masked]'],
  [
    'variables[a]: Invalid value: "\\"x\\"": variable is not defined, variables[b]: Invalid value: "{\\"k\\":1}": variable is not defined',
    'variables[a]: Invalid value: "[masked]": variable is not defined, variables[b]: Invalid value: "[masked]": variable is not defined',
  ],
  [
    'key: |\n  -----BEGIN PRIVATE KEY-----\n  AbCd\n  -----END PRIVATE KEY-----\nnext: 1',
    'key: |\n  -----BEGIN PRIVATE KEY-----\n  [masked]\n  -----END PRIVATE KEY-----\nnext: 1',
  ],
])('masks the secret alone in %j', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test('masks every line of wrapped base64', () => {
  const wrapped = base64(SYNTAXES.pem('Secret1')).replace(/.{76}/g, '$&\n');
  expect(maskSecrets(wrapped)).toMatch(/^(?:\[masked\]\n?)+$/);
});

test.each([
  'image: registry.example.com:5000/app:1.2@sha256:4bcff63911fcb4448bd4fdacec207030997caf25e9bea4045fa6c8c44de311d1',
  'docker-pullable://nginx:1.25@sha256:4bcff63911fcb4448bd4fdacec207030997caf25e9bea4045fa6c8c44de311d1',
  'pull nginx:1.25@sha256:4234f63911fcb4448bd4fdacec207030997caf25e9bea4045fa6c8c44de311d1',
  'uid: 3f2504e0-4f89-11d3-9a0c-0305e82c3301',
  'secretName: registry-tls',
  '  secret:\n    secretName: registry-tls',
  'imagePullSecret: regcred',
  'ext.packaging.carvel.dev/ytt-paths-from-secret-name.99: overlay-fix',
  'Secret "shop-Pool-A-x7k2p" is invalid: metadata.name: Invalid value: "shop-Pool-A-x7k2p": a lowercase RFC 1123 subdomain',
  'unable to create or update secret within cluster namespace: Secret "x" is invalid',
  'secrets "db-password" not found',
  'cannot get secret "db-password": connection refused',
  "couldn't find key password in Secret shop/db",
  'FATAL: password authentication failed for user "app"',
  "Access denied for user 'app'@'10.0.0.1' (using password: YES)",
  'failed to get token: connection refused',
  'failed to fetch oauth token: Post "https://auth.example.com/token": EOF',
  'failed to fetch token: Unauthorized',
  'invalid username or password: login failed',
  'failed to load private key: x509: failed to parse',
  'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory',
  'invalid bearer token, Token has expired.',
  '"Syncing" secret="kube-system/bootstrap-token-abcdef" key="shop/web-5d8f7c9b6-x7k2p"',
  'Error syncing key: shop/web-5d8f7c9b6-x7k2p',
  '- key: node-role.kubernetes.io/control-plane',
  'secretKeyRef:\n  key: password\n  name: db',
  'automountServiceAccountToken: false',
  '--tls-private-key-file=/etc/tls/key.pem --client-key=/etc/tls/client.key --kubeconfig=/etc/admin.conf',
  '--discovery-token-ca-cert-hash sha256:4bcff63911fcb4448bd4fdacec207030997caf25e9bea4045fa6c8c44de311d1',
  "      DB_PASSWORD:  <set to the key 'password' in secret 'db'>  Optional: false",
  'token:      1234 bytes',
  '--token must be set; missing --password flag',
  'MountVolume.SetUp failed for volume "default-token" : secret "x" not found',
  "unexpected token: '}' at line 3",
  'password: Required value',
  '  token: Post "https://api.example.com/token": EOF',
  'type: OAuthServerServiceEndpointsEndpointAccessibleControllerAvailable',
  'loaded ["serving-cert::/run/tls.crt::/run/tls.key"]: "localhost" [serving]',
  'Secret:(*v1.SecretVolumeSource)(nil), cookie=0x0',
  'password: ((vcenter_password))',
  'password = var.admin_password',
  'password = (sensitive value)',
  'name: worker.17a8b9c0d1e2f3a4',
  'sudo: root : PWD=/root ; USER=root ; COMMAND=/bin/ls',
  'kind: ConfigMap\ndata:\n  mode: strict',
  'Get "https://10.0.0.1:6443/api?user=a@b": EOF',
  `caBundle: ${base64('-----BEGIN CERTIFICATE-----\nMIIB')}`,
  `-----BEGIN CERTIFICATE-----\n${'MIIBcjCC'.repeat(8)}\n-----END CERTIFICATE-----`,
])('leaves %j readable', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('knows a value that we or a collector masked', () => {
  expect(['http://a:[masked]@p', '***HIDDEN***', 'REDACTED', 'pool-a'].map(isMasked)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('survives a run of megabytes', () => {
  const run = 'Ab1'.repeat(3_000_000);
  expect(maskSecrets(`Bearer eyJhbGci${run}`)).toBe('Bearer [masked]');
}, 30_000);

test('keeps the line count of any text', () => {
  const pieces = [
    'password',
    'data:',
    'kind: Secret',
    ': ',
    '=',
    '"',
    "'",
    '\\',
    '\\n',
    '\n',
    '  ',
    '|',
    '{',
    'Ab1x',
    '-----END PRIVATE KEY-----',
    '-----BEGIN PRIVATE KEY-----',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (parts) => {
      const text = parts.join('');
      expect(maskSecrets(text).split('\n')).toHaveLength(text.split('\n').length);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
