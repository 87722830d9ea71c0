import fc from 'fast-check';

export const base64 = (text) => Buffer.from(text).toString('base64');
const json = JSON.stringify;
const secretYaml = (secret) => `apiVersion: v1\ndata:\n  anything: ${secret}\nkind: Secret\nmetadata:\n  name: db`;
const encryptionConfig = (secret) =>
  `apiVersion: apiserver.config.k8s.io/v1\nkind: EncryptionConfiguration\nresources:\n- providers:\n  - aescbc:\n      keys:\n      - name: k1\n        secret: ${secret}\n`;
const pemLine = (secret) => `Zm9v${secret}`.padEnd(64, 'Ab1');

/** Each way of writing a secret down. */
export const SYNTAXES = {
  yaml: (s) => `db:\n  password: ${s}\n  port: 5432`,
  'quoted yaml': (s) => `  adminPassword: "${s} two"`,
  'yaml with a comment': (s) => `client_secret: ${s} # rotated`,
  'yaml list item': (s) => `- token: ${s}`,
  'block scalar': (s) => `private_key: |\n  first\n  ${s}\nname: x`,
  'scalar on the next line': (s) => `  refreshToken:\n    ${s}\n  user: x`,
  'uaa client': (s) => `clients:\n  admin:\n    secret: ${s}`,
  json: (s) => json({ user: 'x', password: s }),
  'indented json': (s) => json({ vcenter: { apiKey: s } }, null, 2),
  'json in json': (s) => json({ entity: json({ secure: { apiToken: s } }) }),
  'yaml in json in json': (s) => json({ entity: json({ capiYaml: secretYaml(s) }) }),
  'terraform variable': (s) => json({ variables: { author_password: { value: s } } }, null, 2),
  'terraform output': (s) => json({ vcd_token: { sensitive: true, value: s } }),
  'terraform plan': (s) => `      ~ password = "old-One1" -> "${s}"`,
  tfvars: (s) => `admin_password     = "${s}"`,
  'curly tfvars': (s) => `admin_password     = “${s}”`,
  'here-document': (s) => `private_key = <<EOT\n${s}\nEOT`,
  ini: (s) => `[Global]\nuser = "x"\npassword = ${s}`,
  'flag with =': (s) => `run --vsphere-password=${s} --v=2`,
  'flag with a space': (s) => `kubeadm join --certificate-key ${s} --v=2`,
  'flag in a list': (s) => `args:\n- --token\n- ${s}`,
  'flag in a json list': (s) => json(['--password', s]),
  'login -p': (s) => `tkgi login -a api -u admin -p ${s} -k`,
  'curl -u': (s) => `curl -u admin:${s} https://vc/api`,
  environment: (s) => `export BOSH_CLIENT_SECRET=${s} BOSH_CLIENT=ops`,
  'govc environment': (s) => `GOVC_PASSWORD='${s}'`,
  'name and value': (s) => `env:\n- name: DB_PASSWORD\n  value: ${s}\n- name: A`,
  'value and name': (s) => `env:\n- value: ${s}\n  name: DB_PASSWORD`,
  'name and value in json': (s) => json([{ name: 'API_TOKEN', value: s }]),
  'name and value in indented json': (s) => json([{ name: 'API_TOKEN', value: s }], null, 4),
  'name and value from Go': (s) => `Env:[]EnvVar{EnvVar{Name:DB_PASSWORD,Value:${s},ValueFrom:nil,},}`,
  describe: (s) => `    Environment:\n      DB_PASSWORD:  ${s}`,
  'Go struct': (s) => `config: {User:admin Password:${s} Port:443}`,
  'Ruby hash': (s) => `{"user"=>"x", "password"=>"${s}"}`,
  'Python dict': (s) => `{'password': u'${s}'}`,
  logfmt: (s) => `level=error msg="login failed" token=${s} user=x`,
  sentence: (s) => `could not log in with password: ${s}`,
  xml: (s) => `<userName>x</userName><password>${s}</password>`,
  'bearer header': (s) => `> Authorization: Bearer ${s}`,
  'basic header': (s) => `map[Authorization:[Basic ${s}]]`,
  'session header': (s) => `curl -H "vmware-api-session-id: ${s}"`,
  cookie: (s) => `Cookie: theme=dark; sid=${s}`,
  url: (s) => `proxyconnect http://svc:${s}@proxy.example.com:3128 failed`,
  'url with @ in its password': (s) => `https://administrator@vsphere.local:a@${s}@vc.example.com/sdk`,
  'url query': (s) => `GET /v1/login?access_token=${s}&page=2`,
  'encoded url query': (s) => `GET /redirect?to=%2Flogin%3Fpassword%3D${s}%26page%3D2`,
  'url without a scheme': (s) => `GOVC_URL=administrator@vsphere.local:${s}@vc/sdk`,
  credhub: (s) => `name: /p-bosh/pks/admin_password\ntype: password\nvalue: ${s}`,
  'password first in its key': (s) => `PASSWORD_OF_DB=${s}`,
  dsn: (s) => `open root:${s}@tcp(db:3306)/app`,
  jwt: (s) => `rejected eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.${s} as expired`,
  pem: (s) => `-----BEGIN RSA PRIVATE KEY-----\n${pemLine(s)}\nAb==\n-----END RSA PRIVATE KEY-----`,
  'pem on one line': (s) => json({ body: `-----BEGIN PRIVATE KEY-----\n${s}\n-----END PRIVATE KEY-----\n` }),
  'pem without its start': (s) => `${pemLine('x')}\n${s}\n-----END EC PRIVATE KEY-----`,
  'pem without its end': (s) => `-----BEGIN EC PRIVATE KEY-----\n${s}`,
  'the middle of a pem': (s) => `    ${pemLine(s)}`,
  kubeconfig: (s) => `users:\n- name: admin\n  user:\n    client-key-data: ${s}`,
  'Secret data': secretYaml,
  'Secret data in a list': (s) => `items:\n- data:\n    a: |\n      ${s}\n  metadata:\n    name: db\n  type: Opaque`,
  'Secret data in json': (s) => json({ data: { anything: s }, kind: 'Secret' }, null, 4),
  stringData: (s) => `stringData:\n  anything: ${s}`,
  'last-applied-configuration': (s) =>
    json({ 'kubectl.kubernetes.io/last-applied-configuration': json({ data: { anything: s }, kind: 'Secret' }) }),
  'rejected variable': (s) =>
    `[spec.topology.variables[proxy]: Invalid value: ${json(json({ a: s }))}: variable is not defined]`,
  'rejected variable, truncated': (s) => `spec.topology.variables[x]: Invalid value: "\\"${s}`,
};

/** Syntaxes whose secret shows only as base64. */
export const ENCODED = {
  'encryption configuration': (s) => base64(encryptionConfig(s)),
  'docker auth': (s) => base64(`robot:${s}`),
  'docker config': (s) => base64(json({ auths: { r: { password: s } } })),
  'private key': (s) => base64(SYNTAXES.pem(s)),
  'cut at its end': (s) => base64(`user: someone\npassword: ${s}\nport: 443\n`).slice(0, -9),
  'cut at its start': (s) => base64(`user: someone-or-other\npassword: ${s}\n`).slice(5),
  'encoded twice': (s) => base64(base64(`password: ${s}`)),
};

/** Letters of both cases and digits, as a generator of passwords gives. */
export const secrets = fc.stringMatching(/^[A-Z][a-z]\d[A-Za-z\d]{6,16}[a-z]\d[A-Z]$/);

/** Letters and digits alone, so that no format's escaping or wrapping hides a leak. */
export const bare = (text) => text.replace(/&#?\w+;|\W/g, '');
