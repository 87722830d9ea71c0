import { createHash } from 'node:crypto';
import { base64 } from './planted.ts';

const json = JSON.stringify;
const hex = (text) => Buffer.from(text).toString('hex').toUpperCase();
const PROMPT = 'ubuntu@jump:~$';

/** Commands that take a credential which nothing but its place gives away. */
export const COMMANDS = {
  'curl -u': (s) => `curl -u admin:${s} https://nsx.example.test/api`,
  'curl -sku': (s) => `curl -sku admin:${s} https://nsx.example.test/api`,
  'curl -u, joined': (s) => `curl -k -uadmin:${s} https://nsx.example.test/api`,
  'curl --user': (s) => `curl --user administrator@vsphere.local:${s} https://vc.example.test`,
  'curl --proxy-user': (s) => `curl --proxy-user svc:${s} https://example.test`,
  'curl form': (s) => `curl -d username=admin&password=${s} https://example.test/login`,
  wget: (s) => `wget --http-password=${s} https://example.test/a`,
  'om -p': (s) => `om -t opsman -u admin -p ${s} -k products`,
  'om -s': (s) => `om -t opsman -c automation -s ${s} products`,
  'om -d': (s) => `om -t opsman -d ${s} apply-changes`,
  'om passphrase': (s) => `om configure-authentication --decryption-passphrase ${s}`,
  'uaac client': (s) => `uaac token client get admin -s ${s}`,
  'uaac owner': (s) => `uaac token owner get opsman admin -p ${s}`,
  'uaac user': (s) => `uaac user add dev --emails dev@example.test -p ${s}`,
  'uaac --secret': (s) => `uaac client add ci --secret ${s}`,
  uaa: (s) => `uaa get-client-credentials-token admin -s ${s}`,
  'credhub login': (s) => `credhub login -u admin -p ${s}`,
  'credhub client': (s) => `credhub login --client-name ci --client-secret ${s}`,
  'credhub set -w': (s) => `credhub set -n /a/b -t password -w ${s}`,
  'credhub set -v': (s) => `credhub set -n /a/b -t value -v ${s}`,
  bosh: (s) => `bosh -e prod --client ops --client-secret ${s} vms`,
  'bosh -v': (s) => `bosh create-env bosh.yml -v vcenter_password=${s}`,
  'tkgi login': (s) => `tkgi login -a api.example.test -u admin -p ${s} -k`,
  'pks get-kubeconfig': (s) => `pks get-kubeconfig one -u dev -p ${s} -a api`,
  'cf login': (s) => `cf login -a api -u admin -p ${s}`,
  'cf auth': (s) => `cf auth admin ${s}`,
  'govc -u': (s) => `govc ls -u administrator@vsphere.local:${s}@vc.example.test`,
  'govc -password': (s) => `govc host.add -hostname esx-1 -username root -password ${s}`,
  'govc guest': (s) => `govc guest.run -vm wk-1 -l root:${s} uptime`,
  'govc sso': (s) => `govc sso.user.create -p ${s} dev`,
  ovftool: (s) => `ovftool a.ova vi://root:${s}@esx-1.example.test/`,
  'docker login': (s) => `docker login harbor.example.test -u robot -p ${s}`,
  'helm registry': (s) => `helm registry login harbor.example.test -u robot -p ${s}`,
  'helm --set': (s) => `helm install db chart --set auth.rootPassword=${s}`,
  ctr: (s) => `ctr -n k8s.io images pull -u robot:${s} harbor.example.test/a:1`,
  crictl: (s) => `crictl pull --creds robot:${s} harbor.example.test/a:1`,
  skopeo: (s) => `skopeo copy --dest-creds=robot:${s} docker://a docker://b`,
  imgpkg: (s) => `imgpkg copy --registry-password ${s} -b a`,
  etcdctl: (s) => `etcdctl --user root:${s} member list`,
  'etcdctl user add': (s) => `etcdctl user add root:${s}`,
  'kubectl literal': (s) => `kubectl create secret generic db --from-literal=anything=${s}`,
  'kubectl literal, apart': (s) => `kubectl create secret generic db --from-literal anything=${s}`,
  'kubectl registry': (s) => `kubectl create secret docker-registry r --docker-password=${s}`,
  'kubectl --token': (s) => `kubectl --token ${s} get pods`,
  'kubectl exec': (s) => `kubectl exec db-0 -- mysql -uroot -p${s} shop`,
  'kubeadm key': (s) => `kubeadm join 10.0.0.2:6443 --control-plane --certificate-key ${s}`,
  'oc login': (s) => `oc login -u kubeadmin -p ${s} https://api.example.test:6443`,
  'az login': (s) => `az login --service-principal -u app -p ${s}`,
  'aws configure': (s) => `aws configure set aws_secret_access_key ${s}`,
  mysql: (s) => `mysql -h db -u root -p${s}`,
  mysqladmin: (s) => `mysqladmin -u root password ${s}`,
  psql: (s) => `env PGPASSWORD=${s} psql -h db`,
  mongosh: (s) => `mongosh -u root -p ${s}`,
  'redis-cli -a': (s) => `redis-cli -h cache -a ${s} ping`,
  'redis-cli auth': (s) => `redis-cli AUTH ${s}`,
  'redis-server': (s) => `redis-server --requirepass ${s}`,
  rabbitmqctl: (s) => `rabbitmqctl add_user app ${s}`,
  sshpass: (s) => `sshpass -p ${s} ssh vmware-system-user@10.0.0.5`,
  'sudo sshpass': (s) => `sudo -u vcap /usr/bin/sshpass -p${s} ssh 10.0.0.5`,
  ldapsearch: (s) => `ldapsearch -x -D cn=svc -w ${s} -b dc=corp`,
  ipmitool: (s) => `ipmitool -H bmc -U root -P ${s} power status`,
  smbclient: (s) => `smbclient //files/a -U svc%${s}`,
  mount: (s) => `mount -t cifs //files/a /mnt -o username=svc,password=${s}`,
  snmpwalk: (s) => `snmpwalk -v2c -c ${s} switch-1`,
  openssl: (s) => `openssl pkcs12 -in a.p12 -passin pass:${s}`,
  keytool: (s) => `keytool -list -keystore a.jks -storepass ${s}`,
  'ssh-keygen': (s) => `ssh-keygen -t rsa -N ${s} -f id`,
  htpasswd: (s) => `htpasswd -Bbc auth admin ${s}`,
  'htpasswd -n': (s) => `htpasswd -nbB admin ${s}`,
  vault: (s) => `vault login ${s}`,
  mc: (s) => `mc alias set store https://minio.example.test admin ${s}`,
  unzip: (s) => `unzip -P ${s} logs.zip`,
  java: (s) => `java -Djavax.net.ssl.trustStorePassword=${s} -jar a.jar`,
  'an unknown program': (s) => `./deploy.sh -u admin -p ${s}`,
};

/** Where a command is found. */
export const SETTINGS = {
  'a history file': (command) => `ls\n${command}\nexit`,
  'a prompt': (command) => `${PROMPT} ${command}`,
  'a root prompt': (command) => `[root@wk-1 ~]# ${command}`,
  history: (command) => `  412  2031-03-12 09:00:01 ${command}`,
  'zsh history': (command) => `: 1931072401:0;${command}`,
  'a trace': (command) => `++ ${command}`,
  'continued lines': (command) => `$ ${command.replaceAll(' -', ' \\\n    -')}`,
  ssh: (command) => `$ ssh wk-1 '${command}'`,
  sudo: (command) => `Mar 12 09:00:01 wk-1 sudo: dev : PWD=/home/dev ; USER=root ; COMMAND=/usr/bin/${command}`,
  ps: (command) => `root      4121  0.0  0.1  12344  2200 pts/0  S+  09:00   0:00 ${command}`,
  cmdline: (command) => command.replaceAll(' ', '\0'),
  'a log line': (command) => `level=error msg="running ${command} failed"`,
  'a JSON list': (command) => json({ command: command.split(' ') }),
  'an indented JSON list': (command) => json({ args: command.split(' ') }, null, 2),
  'a YAML list': (command) => `  command:\n${command.replace(/(\S+) ?/g, '  - $1\n')}  image: a`,
  'command and args': (command) => command.replace(/(\S+) ?/g, '- $1\n').replace(/^.*\n/, 'command:\n$&args:\n'),
  'a Go slice': (command) => `exec failed: [${command}]: exit status 1`,
  'Go syntax': (command) =>
    `Args:[]string{${command
      .split(' ')
      .map((word) => json(word))
      .join(', ')}}`,
  'a Python list': (command) => `Command '['${command.split(' ').join("', '")}']' returned non-zero exit status 1.`,
  'a Ruby list': (command) => `{"cmd"=>["${command.split(' ').join('", "')}"]}`,
  'an audit record': (command) =>
    `type=EXECVE msg=audit(1.2:3): argc=9 ${command
      .split(' ')
      .map((word, at) => `a${at}="${word}"`)
      .join(' ')}`,
};

/** Other places that give a credential away, however plain it is. */
export const PLACES = {
  'piped to a login': (s) => `echo ${s} | docker login -u robot --password-stdin harbor`,
  'piped to sudo': (s) => `echo '${s}' | sudo -S reboot`,
  'piped to base64': (s) => `echo -n "${s}" | base64`,
  'a here-string': (s) => `kinit svc <<< ${s}`,
  'a quoted login': (s) => `curl -ku 'admin:${s} two' https://nsx`,
  'a quoted password in a login': (s) => `curl -u admin:'${s}' https://nsx`,
  'a quoted joined password': (s) => `mysql -p'${s}' shop`,
  PowerShell: (s) => `PS C:\\> Connect-VIServer vc -User admin -Password ${s}`,
  'a password prompt': (s) => `Enter password: ${s}`,
  'a prompt with a user': (s) => `Password for 'https://dev@git.example.test': ${s}`,
  'a sudo prompt': (s) => `[sudo] password for dev: ${s}`,
  'a passphrase prompt': (s) => `Enter passphrase for key 'id_rsa': ${s}`,
  'a prompt in brackets': (s) => `Password (will be hidden): ${s}`,
  'below its label': (s) => `Password:\n${s}\nLogged in.`,
  'below a sentence': (s) => `The initial admin password is:\n\n    ${s}\n`,
  'below a token label': (s) => `Your new token:\n${s}`,
  'kubeadm certificate key': (s) => `[upload-certs] Using certificate key:\n${s}\n[mark-control-plane] Marking`,
  'kubeadm token list': (s) => `TOKEN                     TTL   EXPIRES\n${s.padEnd(24)}  23h   never`,
  'a decoded Secret': (s) =>
    `${PROMPT} kubectl get secret a -o jsonpath='{.data.password}' | base64 -d; echo\n${s}\n${PROMPT} ls`,
  'a decoded Secret before the prompt': (s) =>
    `${PROMPT} kubectl get secret a -o jsonpath='{.data.x}' | base64 --decode\n${s}${PROMPT} ls`,
  'a decoded Secret before a short prompt': (s) =>
    `$ kubectl get secret a -o jsonpath='{.data.x}' | base64 -d\n${s}$ ls`,
  'a decoded Secret with spaces': (s) =>
    `${PROMPT} kubectl get secret a -o jsonpath='{.data.x}' | base64 -d\nmy ${s} words\n${PROMPT} ls`,
  'a Secret through a template': (s) => `$ kubectl get secret a -o go-template='{{.data.x | base64decode}}'\n${s}`,
  'credhub get': (s) =>
    `id: 3f2504e0-4f89-11d3-9a0c-0305e82c3301\nname: /p-bosh/a/uaa_admin\ntype: password\nvalue: ${s}\nversion_created_at: "2031-03-12T09:00:00Z"`,
  'credhub get, a value': (s) => `name: /p-bosh/a/broker\ntype: value\nvalue: ${s}`,
  'credhub get -j': (s) => json({ name: '/p-bosh/a/nats', type: 'password', value: s }, null, '\t'),
  'credhub get -q': (s) => `$ credhub get -n /p-bosh/a/nats -q\n${s}`,
  'credhub user': (s) => `type: user\nvalue:\n  password: ${s}\n  username: svc`,
  'om credentials': (s) =>
    `+----------+----------+\n| identity | password |\n+----------+----------+\n| admin    | ${s} |\n+----------+----------+`,
  'om credentials -f': (s) => `$ om credentials -p cf -c .uaa.admin_credentials -f password\n${s}`,
  'om bosh-env': (s) => `export BOSH_CLIENT=ops_manager\nexport BOSH_CLIENT_SECRET=${s}`,
  'an Ops Manager property': (s) =>
    `.properties.cloud_provider.vsphere.creds:\n  value:\n    identity: svc\n    password: ${s}`,
  'bosh int': (s) => `$ bosh int creds.yml --path /admin_password\n${s}`,
  'uaac context': (s) => `[0]*[admin]\n      client_id: admin\n      access_token: ${s}\n      token_type: bearer`,
  'UAA users': (s) => `users:\n- admin|${s}|scim.write,scim.read,openid`,
  'govc env': (s) => `GOVC_USERNAME=svc\nGOVC_PASSWORD=${s}`,
  'the Supervisor password': (s) => `Cluster: domain-c8:3f2504e0\nIP: 10.0.0.2\nPWD: ${s}\n------`,
  'an echoed variable': (s) => `$ echo $VC_PASSWORD\n${s}`,
  'a token file': (s) => `# cat /var/lib/rancher/k3s/server/token\n${s}`,
  'a vault table': (s) => `Key         Value\n---         -----\npassword    ${s}`,
  netrc: (s) => `machine git.example.test login dev password ${s}`,
  'netrc in lines': (s) => `machine git.example.test\n  login dev\n  password ${s}`,
  'netrc, password first': (s) => `machine git.example.test password ${s} login dev`,
  'HAProxy stats': (s) => `  stats auth admin:${s}`,
  'HAProxy users': (s) => `userlist api\n  user client insecure-password ${s}`,
  'HAProxy check': (s) => `  tcp-check send AUTH\\ ${s}\\r\\n`,
  requirepass: (s) => `requirepass ${s}`,
  masterauth: (s) => `masterauth "${s}"`,
  'a Redis ACL': (s) => `user app on ~* +@all >${s}`,
  Sentinel: (s) => `sentinel auth-pass main ${s}`,
  keepalived: (s) => `  authentication {\n    auth_type PASS\n    auth_pass ${s}\n  }`,
  nslcd: (s) => `bindpw ${s}`,
  slapd: (s) => `rootpw\t\t${s}`,
  sssd: (s) => `ldap_default_authtok = ${s}`,
  'Fluent Bit': (s) => `[OUTPUT]\n    HTTP_User   svc\n    HTTP_Passwd ${s}`,
  Fluentd: (s) => `<match **>\n  hec_token ${s}\n</match>`,
  msmtp: (s) => `user svc\npassword ${s}`,
  BIND: (s) => `key "a" {\n  secret "${s}";\n};`,
  SNMP: (s) => `rocommunity ${s} 10.0.0.0/8`,
  'a BGP peer': (s) => ` neighbor 10.0.0.1 password ${s}`,
  'a switch': (s) => `enable secret 0 ${s}`,
  Squid: (s) => `cache_peer up parent 3128 0 login=svc:${s}`,
  IPsec: (s) => `10.0.0.1 10.0.0.2 : PSK "${s}"`,
  pgpass: (s) => `db.example.test:5432:shop:app:${s}`,
  'a Dockerfile': (s) => `ENV DB_PASSWORD ${s}`,
  npmrc: (s) => `//npm.example.test/:_authToken=${s}`,
  SQL: (s) => `ALTER USER app WITH PASSWORD '${s}';`,
  'a session cookie': (s) => `cookies: [sessionid=${s} avi-sessionid=${s}]`,
  'a CSRF cookie': (s) => `Set-Cookie: csrftoken=${s}; Path=/`,
  'a Ruby list in a template': (s) =>
    `Error filling in template 'a.erb' (line 2: undefined method \`split' for ["${s}"]:Array)`,
  'a Ruby string in a template': (s) => `(line 2: undefined method \`each' for "${s}":String)`,
  'a Ruby hash in a template': (s) => `undefined method \`x' for {"name"=>"uaa", "secret"=>"${s}"}:Hash`,
  'Ruby symbols': (s) => `{:user=>"svc", :password=>"${s}"}`,
  'a Ruby object': (s) => `#<Client:0x0001 @user="svc", @password="${s}">`,
  'an OpenStruct': (s) => `#<OpenStruct user="svc", client_secret="${s}">`,
  'a parser, cut inside a value': (s) => `error found in #10 byte of ...|${s}"},"kind":"|..., bigger context`,
};

/** Places where a credential is written in another form. */
export const RECODED = {
  'Go bytes': [(s) => [...Buffer.from(s)].join(' '), (bytes) => `Data:map[password:[${bytes}]]`],
  'Go syntax': [
    (s) => hex(s).toLowerCase().replace(/../g, '0x$&, ').slice(0, -2),
    (bytes) => `"token":[]uint8{${bytes}}`,
  ],
  'an audit title': [(s) => hex(`mysql\0-p${s}`), (title) => `type=PROCTITLE msg=audit(1.2:3): proctitle=${title}`],
  'an audit argument': [(s) => hex(`${s} two`), (word) => `type=EXECVE argc=3 a0="sshpass" a1="-p" a2=${word}`],
  'hex after a harmless word': [(s) => hex(`password=${s}`), (text) => `request ${text}`],
};

/** Tokens that have nothing but their looks, given a source of random characters. */
export const TOKENS = {
  'letters and digits': (pick) => pick('A-Za-z0-9', 32),
  'letters alone': (pick) => pick('A-Za-z', 30),
  'small letters and digits': (pick) => pick('a-z0-9', 30),
  'capitals and digits': (pick) => pick('A-Z2-7', 32),
  base64: (pick) => `${pick('A-Za-z0-9+/', 43)}=`,
  'base64 without padding': (pick) => pick('A-Za-z0-9+/', 40),
  'base64 for URLs': (pick) => pick('A-Za-z0-9_-', 43),
  'hex of 128 bits': (pick) => pick('0-9a-f', 32),
  'hex of 160 bits': (pick) => pick('0-9a-f', 40),
  'hex of 256 bits': (pick) => pick('0-9a-f', 64),
  'hex in capitals': (pick) => pick('0-9A-F', 48),
  'a prefix and letters': (pick) => `ghp_${pick('A-Za-z0-9', 36)}`,
  'a prefix with a dash': (pick) => `glpat-${pick('A-Za-z0-9_-', 26)}`,
  'a prefix with a dot': (pick) => `hvs.${pick('A-Za-z0-9', 24)}`,
  'a prefix with a tilde': (pick) => `sha256~${pick('A-Za-z0-9_-', 43)}`,
  'a prefix and hex': (pick) => `dop_v1_${pick('0-9a-f', 64)}`,
  'a prefix and small letters': (pick) => `key-${pick('a-z0-9', 32)}`,
  'an access key': (pick) => `AKIA${pick('A-Z2-7', 16)}`,
  'a licence key': (pick) => Array.from({ length: 5 }, () => pick('0-9', 2) + pick('A-Z', 3)).join('-'),
  'a bootstrap token': (pick) => `${pick('a-z0-9', 6)}.${pick('a-z0-9', 16)}`,
  'a k3s token': (pick) => `K10${pick('0-9a-f', 64)}::server:${pick('0-9a-f', 32)}`,
  'a password in base64': (pick) => base64(pick('A-Za-z0-9', 18)),
  'a chat webhook': (pick) => `https://hooks.example.test/services/T0AB12CD3/B0EF45GH6/${pick('A-Za-z0-9', 24)}`,
  'a webhook in hex': (pick) => `https://chat.example.test/webhookb2/IncomingWebhook/${pick('0-9a-f', 32)}`,
  'a webhook with a UUID': (pick) =>
    `https://example.test/hooks/${[8, 4, 4, 4, 12].map((n) => pick('0-9a-f', n)).join('-')}`,
  'a pager integration': (pick) => `https://events.example.test/integration/${pick('0-9a-f', 32)}`,
  'a bot': (pick) => `https://api.example.test/bot1234567:${pick('A-Za-z0-9_-', 35)}`,
  'a signed S3 URL': (pick) => `https://s3.example.test/a?X-Amz-Expires=60&X-Amz-Signature=${pick('0-9a-f', 64)}`,
  'a signed blob URL': (pick) =>
    `https://blob.example.test/a?sv=2031&sig=${pick('A-Za-z0-9', 9)}%2B${pick('A-Za-z0-9', 9)}%3D`,
  'a signed BOSH URL': (pick) => `https://10.0.0.6:25250/signed/a?e=60&st=${pick('A-Za-z0-9_-', 43)}`,
  'an OAuth code': (pick) => `https://app.example.test/callback?code=${pick('a-z0-9', 14)}`,
  'a token as the user': (pick) => `https://${pick('0-9a-f', 40)}@git`,
};

/** Seeded characters of an alphabet such as `a-z0-9`. */
export function picker(seed) {
  let count = 0;
  const ascii = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
  return (alphabet, length) => {
    const symbols = ascii.filter((symbol) => new RegExp(`[${alphabet}]`).test(symbol));
    const bytes = createHash('shake256', { outputLength: 2 * length })
      .update(`${seed} ${count++}`)
      .digest();
    return Array.from({ length }, (_, at) => symbols[bytes.readUInt16LE(2 * at) % symbols.length]).join('');
  };
}

const rowsOf = (line, width) => line.match(new RegExp(`.{1,${width}}`, 'g')) ?? [''];
const byRows = (text, width) => text.split('\n').flatMap((line) => rowsOf(line, width));
const byWords = (text, width) =>
  text.split('\n').flatMap((line) => line.match(new RegExp(`.{1,${width}}(?: |$)|.{${width}}`, 'g')) ?? ['']);

/** What breaks a long line. */
export const WRAPS = {
  'a terminal': (text, width) => byRows(text, width).join('\n'),
  'a terminal that drops spaces': (text, width) =>
    byRows(text, width)
      .map((row) => row.trimEnd())
      .join('\r\n'),
  'a pane': (text, width) =>
    byRows(text, width)
      .map((row) => `│ ${row.padEnd(width)} │`)
      .join('\n'),
  'a pager': (text, width) =>
    byRows(text, width)
      .map((row, at) => (at % 3 === 2 ? `${row}\n--More--(41%)` : row))
      .join('\n'),
  'a quoted terminal': (text, width) =>
    byRows(text, width)
      .map((row) => `> > ${row}`)
      .join('\n'),
  'an indented terminal': (text, width) =>
    byRows(text, width)
      .map((row) => `    ${row}`)
      .join('\n'),
  mail: (text, width) =>
    byWords(text, width)
      .map((row) => row.trimEnd())
      .join('\n'),
  'quoted mail': (text, width) =>
    byWords(text, width)
      .map((row) => `> ${row}`)
      .join('\n'),
  'quoted-printable': (text) =>
    text
      .split('\n')
      .map((line) => rowsOf(line, 75).join('=\n'))
      .join('\n'),
};
