import { expect, test } from 'vitest';
import { maskLines } from '../../../engine/redact/lines.ts';
import { maskResource } from '../../../engine/redact/resource.ts';
import { maskSecrets } from '../../../engine/redact/secrets.ts';
import { picker, WRAPS } from './credentials.ts';
import { base64 } from './planted.ts';

const pick = picker(3);
const hex = (length) => pick('0-9a-f', length);
const mixed = (length) => pick('A-Za-z0-9', length);
const uuid = () => [8, 4, 4, 4, 12].map(hex).join('-');
const certificate = `MIIDBTCCAe2gAwIBAgII${pick('A-Za-z0-9+/', 620)}`;
const pem = `-----BEGIN CERTIFICATE-----\n${certificate.replace(/.{64}/g, '$&\n')}-----END CERTIFICATE-----`;

const READABLE = {
  hosts: [
    'lookup harbor.corpinternal2024 on 10.0.0.2:53: no such host',
    'dial tcp: lookup docker.registryproduct1 failed',
    `server: https://${hex(32).toUpperCase()}.gr7.eu-west-1.eks.example.test`,
    `${hex(32)}-1234567890.eu-west-1.elb.example.test`,
    'ESX01-DC2-R14.Corp.Example.Test is not responding',
    'fd00:10:244:1::5a3b, 00:50:56:a1:b2:c3',
  ],
  'generated names': [
    'pod/coredns-5d78c9869d-x7k2p kube-api-access-9zq4w',
    'prod-workers-8xk2v-6f9c7d5b8xq4wzn-t5v2m',
    `pvc-${uuid()}`,
    `service-instance_${uuid()} worker/${uuid()}`,
    `pivotal-container-service-${hex(20)}`,
    `csi-${hex(64)}`,
    `rendered-worker-${hex(32)}`,
    `Job olm/${hex(63)} has failed`,
    'sh.helm.release.v1.cert-manager.v12',
    `kubepods-burstable-pod${uuid().replaceAll('-', '_')}.slice/cri-containerd-${hex(64)}.scope`,
    `/tmp/systemd-private-${hex(32)}-chrony.service-Xk2PqZ`,
    `cali${hex(11)} veth${hex(8)} lxc${hex(12)}`,
    `-A KUBE-SVC-${pick('A-Z2-7', 16)} -j KUBE-SEP-${pick('A-Z2-7', 16)}`,
    `-A CNI-DN-${hex(21)} -j CNI-${hex(24)}`,
    `name: ${mixed(24)}`,
  ],
  'images and digests': [
    'harbor.example.test/tkg/pause:v1.31.4_vmware.1-fips.1-tkg.2',
    `harbor.example.test/shop/web:${hex(40)}`,
    `shop/web:main-${hex(40)}`,
    'quay.example.test/minio:RELEASE.2031-03-12T09-00-00Z',
    `Digest: sha256:${hex(64)}`,
    `https://harbor.example.test/v2/shop/web/blobs/sha256:${hex(64)}`,
    `${hex(64)}  kubectl`,
    `checksum/config: ${hex(64)}`,
    `kubernetes.io/config.mirror: ${hex(32)}`,
    `Expected stream to have digest '${hex(40)}' but was '${hex(40)}'`,
    `Compiling packages: golang/${hex(40)}`,
    `h1:${pick('A-Za-z0-9+/', 43)}=`,
  ],
  containers: [
    `containerID: containerd://${hex(64)}`,
    `StopPodSandbox for \\"${hex(64)}\\" failed`,
    `"RemoveContainer" containerID="${hex(64)}"`,
    `failed to setup network for sandbox "${hex(64)}": plugin failed`,
    `/var/log/containers/web-0_shop_web-${hex(64)}.log`,
    `$ crictl inspect ${hex(64)}`,
    `$ docker logs ${hex(64)}`,
  ],
  'ids of requests and commits': [
    `trace_id=${hex(32)} span_id=${hex(16)}`,
    `traceparent: 00-${hex(32)}-${hex(16)}-01`,
    `x-request-id: ${mixed(22)}`,
    `status code: 403, request id: ${pick('A-Z0-9', 16)}, host id: ${pick('A-Za-z0-9+/', 75)}=`,
    `[None req-${uuid()} ${hex(32)} ${hex(32)} - - ${hex(32)} ${hex(32)}] GET`,
    `opID=wcp-${hex(8)}-${uuid()}`,
    `GitCommit:"${hex(40)}"`,
    `Applied revision: main@sha1:${hex(40)}`,
    `$ git checkout ${hex(40)}`,
    `Version: v4.8.0 (${hex(40)})`,
    `Machine ID:   ${hex(32)}`,
    `-- Boot ${hex(32)} --`,
    `member ${hex(16)} has already been bootstrapped`,
    `"cluster_uuid": "${pick('A-Za-z0-9_', 22)}"`,
    `compacted block ulid=01${pick('A-HJ-NP-TV-Z0-9', 24)}`,
    `/prometheus/01${pick('A-HJ-NP-TV-Z0-9', 24)}/meta.json`,
  ],
  'machines and disks': [
    `providerID: vsphere://${uuid()}`,
    `aws:///eu-west-1a/i-${hex(17)} vol-${hex(17)}`,
    `/subscriptions/${uuid()}/resourceGroups/MC_Prod-RG_aks01_westeurope/providers/Microsoft.Compute/virtualMachineScaleSets/aks-pool1-31415926-vmss`,
    `ocid1.volume.oc1.iad.${pick('a-z2-7', 60)}`,
    `volumeHandle: 0001-0009-rook-ceph-0000000000000001-${uuid()}`,
    `[vsanDatastore] ${uuid()}/${hex(32)}.vmdk`,
    `ds:///vmfs/volumes/vsan:${hex(16)}-${hex(16)}/`,
    `/dev/disk/by-id/wwn-0x6000c29${hex(25)} naa.6000c29${hex(25)}`,
    `diskUUID: 6000c29${hex(25)}`,
    `multipathd: 36000c29${hex(25)}: remaining active paths: 0`,
    `urn:vcloud:entity:vmware:capvcdCluster:${uuid()} domain-c8 vm-1042`,
  ],
  'certificates and public keys': [
    pem,
    JSON.stringify({ ca: pem }),
    `certificate-authority-data: ${base64(pem)}`,
    `<X509Certificate>${certificate}</X509Certificate>`,
    `ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI${mixed(43)} dev@jump`,
    `Accepted publickey for root: RSA SHA256:${pick('A-Za-z0-9+/', 43)}`,
    `thumbprint: ${hex(40)
      .toUpperCase()
      .replace(/..(?!$)/g, '$&:')}`,
    `serial=${hex(40).toUpperCase()}`,
    `public key: ${pick('A-Za-z0-9+/', 43)}=`,
  ],
  'words of programs': [
    'reason: FailedToRetrieveImagePullSecret, CrashLoopBackOff',
    '--tls-cipher-suites=TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,ECDHE-RSA-CHACHA20-POLY1305 --tls-min-version=VersionTLS12',
    'k8s.io/client-go/tools/cache.(*Reflector).ListAndWatch(0xc000a1b2c0)',
    'autoConvert_v1beta1_KubeadmConfigSpec_To_v1alpha4_KubeadmConfigSpec',
    'X509v3 Subject Alternative Name, sha256WithRSAEncryption, IPv6DualStack',
    'org.apache.kafka.common.network.SslTransportLayer$State@5f2c81ab',
    'AWSEBSCSIDriverOperatorCRDegraded NSXALBConfigMapNotFound VSphereCSIDriver',
    'GET /api/v1/pods?fieldSelector=spec.nodeName%3DWk01&labelSelector=app%3DWeb2%2Ctier%21%3Ddb',
    'VirtualVmxnet3 HTTPProxyCIDR endpointFQDNs DHCPIPPoolUsage YYYY-MM-DDThh GPU-md-0-8xk2v NSXTPool-x7k2p',
    'Windows2019Server, ubuntu-2204-kube-v1.31.4, Standard_D4s_v3',
  ],
  commands: [
    '$ kubectl -n shop logs -p web-0 -c app',
    `$ kubectl patch cluster prod -p '{"spec":{"paused":true}}' --type merge`,
    `$ kubectl get secret db -o jsonpath='{.data.username}' | base64 -d\nadmin`,
    `$ kubectl get secret db -o jsonpath='{.data.password}' | base64 -d\nError from server (NotFound): secrets "db" not found`,
    '$ kubectl vsphere login --server 10.0.0.2 -u Administrator@vsphere.local',
    '$ kubectl config use-context Prod01',
    '$ kubectl get pods --context Prod01 -n Team2Apps',
    '$ journalctl -u kubelet -p err --since 2031-03-12T09:00:00',
    '$ docker run -u 1000:1000 -p 8080:80 nginx:1.25',
    '$ mkdir -p /var/vcap/store; ssh -p 2222 vcap@10.0.0.5',
    '$ mysql -u root -p shop',
    'Is the docker daemon running?',
    '$ om -t opsman staged-config -p pivotal-container-service',
    '$ bosh -e prod -d service-instance_1 ssh worker/0',
    '$ tkgi login -a api.example.test -u admin -p "$PASSWORD"',
    '$ govc vm.info /DC01/vm/Prod01/Worker01',
    '$ curl -u admin https://nsx.example.test',
    'haproxy -W -p /run/haproxy.pid -sf $old_pids &\n#There may be none.',
  ],
  'talk of secrets': [
    'password expired',
    'token refresh failed',
    'password  requisite  pam_pwquality.so',
    'passwd:   files systemd',
    'PasswordAuthentication no',
    'Failed password for root from 10.0.0.9 port 50122 ssh2',
    'failed to read the password for user: admin',
    'Password:\nError: invalid credentials',
    'Password:\nLogged in successfully.',
    'NAME   READY   SECRET    AGE\nweb    True    web-tls   3d',
    'User "sso:Administrator@vsphere.local" cannot list pods',
    'password: [masked]\nport: 5432',
  ],
};

test.each(Object.entries(READABLE).flatMap(([kind, texts]) => texts.map((text) => [kind, text])))(
  '%s stay readable: %j',
  (_, text) => {
    expect(maskSecrets(`${text}\n`)).toBe(`${text}\n`);
    const lines = text.split('\n');
    const file = { path: 'f', size: 0, lineCount: lines.length, line: (number) => lines[number - 1] };
    expect(lines.map((__, at) => maskLines(file, at + 1, at + 1)[0])).toEqual(lines);
  },
);

test('a digest stays readable when it is wrapped', () => {
  const line = `the image that the node was asked to pull, and could not, has the digest sha256:${hex(64)} and no tag at all, which is why`;
  const text = WRAPS['a terminal'](`${line} ${line}`, 100);
  expect(maskSecrets(text)).toBe(text);
});

test('the field after a long secret is not taken for the rest of it', () => {
  expect(maskSecrets(`password: ${mixed(70)}\nport: 5432\n`)).toBe('password: [masked]\nport: 5432\n');
});

test('a field of a resource is an id or a key by its name', () => {
  const [id, key] = [hex(32), hex(32)];
  const body = (value) => ({
    machineID: id,
    env: [
      { name: 'GIT_COMMIT', value: id },
      { name: 'DD', value },
    ],
    other: value,
  });
  expect(maskResource({ kind: 'Node', body: body(key) })).toEqual(body('[masked]'));
});

test('a secret that a runtime split is masked on both sides of a line of the other stream', () => {
  const lines = ['stderr P cannot log in with passw', 'stdout F still serving', 'stderr F ord=madeupphrase today'];
  const text = lines.map((line) => `2031-03-12T09:00:00.1Z ${line}\n`).join('');
  expect(maskSecrets(text)).toBe(text.replace('madeupphrase', '[masked]'));
});

test.each([
  ['A-Za-z0-9', 15],
  ['A-Za-z0-9+/', 25],
  ['A-Za-z0-9_-', 30],
])('of 1,000 tokens of 12 characters from %s with no key, at most %i stay in view', (alphabet, most) => {
  const make = picker(14);
  const tokens = Array.from({ length: 1000 }, () => make(alphabet, 12));
  const shown = tokens.filter((token) => {
    const masked = maskSecrets(`it used ${token} today`);
    return [0, 1, 2, 3, 4].some((at) => masked.includes(token.slice(at, at + 8)));
  });
  expect(shown.length).toBeLessThanOrEqual(most);
});
