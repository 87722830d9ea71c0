import { at, type Layout } from '../layout.ts';

const DOWNLOAD = '{deployment}(?:\\.{group}(?:\\.(?<id>{uuid}|\\d+))?)?-\\d{8}-\\d{6}-\\d+(?:\\.tgz)?/';
const INSTANCE = '{group}\\.(?<id>{uuid})(?:\\.[\\d-]{19})?(?:\\.tgz)?/';

/** Jobs of the Director, of TKGI and of Cloud Foundry. Any program may keep a file called `NAME.stderr.log`. */
const JOBS =
  `director health_monitor nats blobstore postgres(?:-[\\d.]+)? uaa credhub bosh-dns bpm kubelet kube(?:rnetes)?-[a-z-]+ etcd
  containerd docker flanneld ncp nsx-[a-z-]+ pks-[a-z-]+ broker csi-[a-z-]+ apply-specs vsphere_cpi harbor bbs rep garden
  metrics[-_]server auctioneer locket gorouter cloud_controller_[a-z]+`.split(/\s+/);

/** A copied file may lie in any folder, so its name must bear the folder's out. */
const COPIED = [
  at('{job}/(?:(?:\\k<job>{any}|(?:pre|post)-[a-z]+|drain)\\.std(?:err|out)|bpm){log}'),
  at('(?<job>director)/{any}\\.std(?:err|out){log}'),
  at('(?<job>([a-z]+)-([a-z]+)(?:-([a-z]+))?)/\\2_\\3_?\\4{any}\\.std(?:err|out){log}'),
];

const boshLogs: Layout = {
  name: 'BOSH logs',
  rank: 1,
  marks: [
    at('var/vcap/'),
    at(`(?:${JOBS.join('|')})(?:/{any}|_ctl)?\\.std(?:err|out){log}`),
    at('(?:(?:pre-start|post-start|post-deploy|pre-stop|drain)\\.std(?:err|out)|bpm){log}'),
    at('{any}\\.{uuid}(?:\\.[\\d-]{19})?(?:\\.tgz)?/'),
    at('{any}-\\d{8}-\\d{6}-\\d+(?:\\.tgz)?/{any}/{any}{log}'),
  ],
  origins: [
    at('var/vcap/sys/log/{job}/'),
    at('var/vcap/store/(?<job>director)/tasks/'),
    at('var/vcap/(?<unit>monit)/monit{log}'),
    at(`${INSTANCE}(?:(?!var/){job}/)?`),
    at(`(?!create-env-vm-logs)${DOWNLOAD}(?:(?!var/){job}/)?`),
    at('(?<deployment>service-instance_{uuid})[./]'),
    ...COPIED,
  ],
  products: ['bosh'],
};

/** A job's folder by itself gives the job, and is too little to name a layout by. */
const otherJobs: Layout = { name: null, rank: 1, marks: COPIED, yields: true, origins: COPIED };

/** The names inside its support bundle are not documented, so only what Ops Manager calls things elsewhere is used. */
const opsManager: Layout = {
  name: 'Ops Manager bundle',
  rank: 1,
  marks: [at('diagnostic[_-]report{any}\\.json$'), at('var/log/opsmanager/')],
  origins: [at('var/log/(?<unit>opsmanager)/')],
  products: ['opsman'],
};

export default [opsManager, boshLogs, otherJobs];
