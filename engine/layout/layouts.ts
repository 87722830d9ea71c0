import { boshLogs, opsManager } from './families/bosh.ts';
import { clusterApiTests } from './families/cluster-api.ts';
import { clusterInfoDump, cseBundle } from './families/cluster-info.ts';
import { crashd, tanzuDiagnostics } from './families/crashd.ts';
import { exportedLogs } from './families/exported.ts';
import { kindExport } from './families/kind.ts';
import { kubeletFiles } from './families/kubelet.ts';
import { looseFiles } from './families/loose.ts';
import { crustGather, mustGather } from './families/must-gather.ts';
import { rancherCollector, supportBundleKit } from './families/rancher.ts';
import { sonobuoy } from './families/sonobuoy.ts';
import { sosreport } from './families/sosreport.ts';
import { troubleshoot } from './families/troubleshoot.ts';
import { supervisor, vksCluster } from './families/vsphere.ts';
import type { Layout } from './layout.ts';

/** The surest first, and a bundle before the layouts that it wraps. */
export const LAYOUTS: readonly Layout[] = [
  exportedLogs,
  kubeletFiles,
  supervisor,
  vksCluster,
  tanzuDiagnostics,
  crashd,
  cseBundle,
  clusterInfoDump,
  troubleshoot,
  mustGather,
  crustGather,
  kindExport,
  clusterApiTests,
  sosreport,
  rancherCollector,
  supportBundleKit,
  sonobuoy,
  opsManager,
  boshLogs,
  looseFiles,
];
