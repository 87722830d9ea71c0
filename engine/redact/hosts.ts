/** Endings that make a dotted name a host wherever it stands. Those that are also common file or field names are left out. */
const DOMAIN_ENDINGS = new Set(
  `com net org edu gov mil io biz cloud dev tech online xyz aero bank local localdomain internal intern intranet intra corp lan
  home lab labs test example invalid priv loc dmz prod ad ae ar at au be bg br ca ch cl cn co cz de dk ee eg es eu fi fr gr hk hr
  hu ie il jp kr kw kz lt lu lv mx ng nl no nz om pe ph pk pt qa ro ru sa se sg si sk th tr tw ua uk us vn za`.split(
    /\s+/,
  ),
);
/** These end a host's name only after two labels or more: `portal.acme.it`, but not `main.pl` or `spec.info`. */
const DOUBTFUL_ENDINGS = new Set(['ai', 'in', 'it', 'pl', 'is', 'my', 'me', 'tv', 'int', 'info', 'site', 'app']);
/** The ending of a file or a unit, with all that follows it. */
export const FILE_ENDING =
  /\.(?:go|rb|py|js|ts|java|c|cc|h|rs|sh|lua|erb|log|txt|json|ya?ml|tf|conf|sock|service|scope|tar|gz|tgz|xz|zip|crt|key|pem|vmx|vmdk)(?![a-z\d-]).*/;
const FIELD_PATH = /^(?:spec|status|metadata|data|var|self|this|time|net|kernel|com|org|io)\./;

/** API groups, public registries and the projects' own sites: they say nothing of the customer, and much of the fault. */
const PUBLIC_DOMAINS =
  `k8s.io x-k8s.io kubernetes.io k14s.io carvel.dev vmware.com broadcom.com pivotal.io cloudfoundry.org bosh.io
  terraform.io hashicorp.com docker.io docker.com quay.io gcr.io ghcr.io pkg.dev github.com githubusercontent.com golang.org
  gopkg.in go.uber.org googleapis.com etcd.io coreos.com containerd.io opencontainers.org cncf.io cert-manager.io antrea.io
  projectcalico.org tigera.io cilium.io projectcontour.io istio.io metallb.io velero.io pinniped.dev prometheus.io fluxcd.io
  argoproj.io openshift.io redhat.com cattle.io k3s.io rook.io longhorn.io openebs.io kyverno.io cluster.local
  ingress.local`.split(/\s+/);

export function isPublicName(name: string): boolean {
  return (
    name === 'localhost' ||
    /\.svc$|^kubernetes\.default$/.test(name) ||
    PUBLIC_DOMAINS.some((domain) => name === domain || name.endsWith(`.${domain}`))
  );
}

/** Whether a dotted name in lower case is a host by its form alone. */
export function hasDomainEnding(name: string): boolean {
  const labels = name.split('.');
  const ending = labels.at(-1) ?? '';
  if (FIELD_PATH.test(name) && labels.length < 3) return false;
  return DOMAIN_ENDINGS.has(ending) || (labels.length > 2 && DOUBTFUL_ENDINGS.has(ending) && !FIELD_PATH.test(name));
}
