/** Where a program takes a credential that the name of no flag gives away. */
export interface Tool {
  /** The words before the flag must match this, where the flag means something else in another subcommand. */
  when?: RegExp;
  /** The letters of the flags whose value is a secret. */
  flags?: string;
  /** The same, for a value of the form `user:password` or `user%password`. */
  logins?: string;
  /** The value is joined to the flag, and a flag alone asks for it. */
  isJoined?: boolean;
  /** One dash may start a long flag, so no value is joined to a short one. */
  hasLongFlags?: boolean;
  /** The secret is the argument after words that end like this. */
  after?: RegExp;
}

const LOGIN: Tool = { when: /\b(?:login|auth|register)\b/, flags: 'p' };

const BY_NAMES: Record<string, Tool> = {
  'curl http https': { logins: 'uUaE' },
  om: {
    flags: 'psd',
    when: /^(?!.*\b(?:[a-z]+-[a-z-]+|curl|credentials)\b)|configure-\w*-?authentication|import-installation/,
  },
  uaac: { flags: 'ps', after: /\btoken (?:owner )?get \S+$/ },
  uaa: { flags: 'ps' },
  credhub: { flags: 'swv', when: /\b(?:login|l|set|s)\b/, after: /\b(?:login|l)\b.* -p$/ },
  cf: { ...LOGIN, after: /^(?:auth|create-user) \S+$|^(?:create|update)-service-broker \S+ \S+$/ },
  'tkgi pks': { flags: 'p' },
  govc: {
    hasLongFlags: true,
    logins: 'u',
    flags: 'p',
    when: /^(?!.*(?:datastore|vm|object|folder|library)\.\S+ (?:.* )?-p$)/,
    after: / -l$/,
  },
  'docker podman buildah nerdctl skopeo helm oras crane imgpkg oc az fly argocd tanzu vcd cosign harbor subscription-manager':
    LOGIN,
  'ctr etcdctl crictl': { logins: 'u', after: /\buser add$/ },
  'mysql mysqldump mysqladmin mariadb mariadb-dump 7z 7za': { flags: 'p', isJoined: true, after: /(?:^| )password$/ },
  'sshpass mongo mongosh mongodump mongorestore useradd usermod rabbitmqadmin cqlsh bcp': { flags: 'pP' },
  'ipmitool sqlcmd zip unzip mosquitto_pub mosquitto_sub': { flags: 'P' },
  'redis-cli valkey-cli': { flags: 'a', after: /(?:^| )(?:auth|requirepass|masterauth)$/i },
  'ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami': { flags: 'w' },
  'ldappasswd slappasswd': { flags: 'wsa' },
  'smbclient rpcclient net': { logins: 'U' },
  'snmpwalk snmpget snmpbulkwalk': { flags: 'cAX' },
  'ssh-keygen': { flags: 'NP' },
  openssl: { hasLongFlags: true, flags: 'kK', after: /^passwd(?: -\w+)*$/ },
  htpasswd: { after: /^-\w*(?:n\w*b|b\w*n)\w* \S+$|^(?:-\w+ )*-\w*b\w* (?:-\w+ )*\S+ \S+$/ },
  rabbitmqctl: { after: /\b(?:add_user|change_password|authenticate_user) \S+$/ },
  vault: { after: /^(?:login|operator unseal)$/ },
  mc: { after: /^(?:alias set|config host add) \S+ \S+ \S+$|^admin user add \S+ \S+$/ },
  'kubectl kubeadm bosh velero terraform ovftool ssh sudo ansible ansible-playbook psql wget git aws gcloud keytool esxcli':
    {},
};

export const TOOLS = new Map(
  Object.entries(BY_NAMES).flatMap(([names, tool]) => names.split(' ').map((name) => [name, tool] as const)),
);
