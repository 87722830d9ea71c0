/** The signs by which a product is seen in a bundle. Any one is enough. */
export interface ProductSigns {
  id: string;
  name: string;
  /** Fits `<kind>.<API group>` of a resource. */
  kinds?: RegExp;
  /** Fits the name of one of its pods or workloads. */
  workload?: RegExp;
  /** Fits the last part of the image whose tag is its version. */
  image?: RegExp;
  /** Fits a path in the bundle. */
  path?: RegExp;
  /** Fits the start of a log or a paste. A group, if any, is the version. */
  text?: RegExp;
  /** A kind, and its field that gives the version. */
  version?: [kind: string, field: string];
}

export const PRODUCTS: readonly ProductSigns[] = [
  {
    id: 'supervisor',
    name: 'vSphere Supervisor',
    kinds: /\.(?:appplatform\.(?:wcp\.)?vmware\.com|topology\.tanzu\.vmware\.com)$/,
    path: /\/(?:wcpsvc|spherelet)\.log/,
    text: /Z (?:debug|info|warning|error) wcp \[|vcenter\.wcp\.[a-z]/,
  },
  {
    id: 'vks',
    name: 'VKS',
    kinds: /^(?:TkgServiceConfiguration|TanzuKubernetesCluster)\.|\.kubernetes\.vmware\.com$/,
    workload: /^(?:vmware-system-tkg-|guest-cluster-(?:auth-svc|cloud-provider))/,
    path: /\/(?:svc-tkg-domain-|vmware-system-tkg)/,
    text: /svc-tkg-domain-|builtin-generic-v\d|run\.tanzu\.vmware\.com|vmware-system-tkg/,
  },
  {
    id: 'tkg',
    name: 'TKG',
    workload: /^tkr-source-controller-manager/,
    text: /[$#>] tanzu (?:management-cluster|mc) [a-z]|\.config\/tanzu\/tkg\/|\btkg-kind-/,
  },
  {
    id: 'tkgi',
    name: 'TKGI',
    kinds: /^TkgiCluster\.|\.pksapi\.io$/,
    path: /\/(?:pivotal-container-service-|pks-api\/|pks-system[/_])/,
    text: /pivotal-container-service|[$#>] (?:tkgi|pks) [a-z]/,
    version: ['TkgiCluster', 'version'],
  },
  {
    id: 'cse',
    name: 'Cloud Director CSE',
    kinds: /^(?:CAPVCDCluster|VCDCluster|VCDMachine|vcd_cse_kubernetes_cluster)\./,
    workload: /^(?:capvcd-controller-manager|vmware-cloud-director-ccm|csi-vcd-|rdeprojector)/,
    path: /\/(?:\.cse-logs\/|cse-server-|capvcd\/)/,
    text: /capvcdCluster|vcd_cse_kubernetes_cluster/,
  },
  {
    id: 'openshift',
    name: 'OpenShift',
    kinds: /\.config\.openshift\.io$/,
    version: ['ClusterVersion', 'status.desired.version'],
  },
  { id: 'harvester', name: 'Harvester', workload: /^harvester-webhook/, image: /^harvester-webhook$/ },
  { id: 'talos', name: 'Talos' },
  { id: 'microk8s', name: 'MicroK8s' },
  { id: 'rke2', name: 'RKE2' },
  { id: 'k3s', name: 'k3s' },
  { id: 'minikube', name: 'minikube' },
  {
    id: 'opsman',
    name: 'Ops Manager',
    text: /\/var\/tempest\/workspaces\//,
  },
  {
    id: 'bosh',
    name: 'BOSH',
    kinds: /\.bosh\.io$/,
    text: /^(?:Task \d+ \| \d\d:|Director task \d|Using (?:environment|deployment) ')|\/var\/vcap\//m,
  },
  {
    id: 'kubernetes',
    name: 'Kubernetes',
    kinds:
      /^(?:Pod|Node|Namespace|Service|Deployment|DaemonSet|StatefulSet|ReplicaSet|PersistentVolume(?:Claim)?)\.(?:apps)?$|\.(?:x-)?k8s\.io$/,
    path: /\/(?:kubelet[._/]|kube-system[/_]|var\/log\/pods\/|kubecapture\/)/,
    text: /Server Version: (?:version\.Info\{.{0,40}GitVersion:")?(v\d[\w.+-]*)|[$#>] kubectl |kubelet\[\d|Using Kubernetes version/,
    version: ['Node', 'status.nodeInfo.kubeletVersion'],
  },
  {
    id: 'capi',
    name: 'Cluster API',
    kinds: /\.cluster\.x-k8s\.io$|^(?:MachineDeployment|KubeadmControlPlane|ClusterClass)\.$/,
    workload: /^capi-controller-manager/,
    image: /^cluster-api-controller$/,
    text: /controllerGroup(?:="|":")cluster\.x-k8s\.io/,
  },
  {
    id: 'capv',
    name: 'Cluster API Provider vSphere',
    kinds: /^VSphere(?:Cluster|Machine|VM)/,
    workload: /^capv-controller-manager/,
    image: /^(?:manager|cluster-api-vsphere-controller)$/,
  },
  {
    id: 'vmop',
    name: 'VM Operator',
    kinds: /\.vmoperator\.vmware\.com$/,
    workload: /^vmware-system-vmop-/,
    image: /^vmop/,
    text: /\bvmoperator\.vmware\.com/,
  },
  {
    id: 'carvel',
    name: 'Carvel kapp-controller',
    kinds: /\.(?:carvel\.dev|k14s\.io)$|^PackageInstall\.$/,
    workload: /^kapp-controller/,
    image: /^kapp-controller$/,
  },
  {
    id: 'csi',
    name: 'vSphere CSI',
    kinds: /\.cns\.vmware\.com$/,
    workload: /^(?:vmware-)?vsphere-csi-/,
    image: /^(?:driver|vsphere-block-csi-driver|vsphere-csi)$/,
    text: /csi\.vsphere\.vmware\.com|sigs\.k8s\.io\/vsphere-csi-driver\/| cns volume: /,
  },
  { id: 'vsphere', name: 'vSphere', workload: /^vsphere-(?:cloud-controller|cpi)/, text: /ServerFaultCode: / },
  { id: 'etcd', name: 'etcd', workload: /^etcd-/, image: /^etcd$/, path: /\/etcd\/etcd\./ },
  {
    id: 'antrea',
    name: 'Antrea',
    kinds: /\.antrea\.io$/,
    workload: /^antrea-(?:agent|controller)/,
    image: /^antrea/,
  },
  {
    id: 'calico',
    name: 'Calico',
    kinds: /\.projectcalico\.org$/,
    workload: /^calico-(?:node|kube-controllers)/,
    image: /^(?:calico-)?(?:node|kube-controllers)$/,
  },
  {
    id: 'nsx',
    name: 'NSX',
    kinds: /\.nsx\.vmware\.com$/,
    workload: /^nsx-(?:ncp|node-agent)/,
    image: /^nsx-ncp/,
    path: /\/ncp\/ncp\./,
    text: /\bnsx_ujo\.|\bnsx_node_agent\b/,
  },
  {
    id: 'avi',
    name: 'Avi Kubernetes Operator',
    kinds: /\.ako\.vmware\.com$|^AKODeploymentConfig\./,
    workload: /^(?:ako-(?:\d|operator)|vmware-system-ako-)/,
    image: /^ako$/,
    text: /AKO is running with version: (v?\d[\w.+-]*)|\savi-kubernetes-operator\s|\bako\.vmware\.com\//,
  },
  {
    id: 'cert-manager',
    name: 'cert-manager',
    kinds: /\.cert-manager\.io$/,
    workload: /^cert-manager/,
    image: /^cert-manager-controller$/,
  },
  {
    id: 'pinniped',
    name: 'Pinniped',
    kinds: /\.pinniped\.dev$/,
    workload: /^pinniped-(?:concierge|supervisor)/,
    image: /^pinniped-server$/,
    text: /\bgo\.pinniped\.dev[/@]/,
  },
  {
    id: 'harbor',
    name: 'Harbor',
    workload: /^harbor-(?:core|jobservice|registry)/,
    image: /^harbor-core$/,
    path: /\/var\/log\/harbor\/|\/harbor-app[-_.]/,
    text: /\] \[\/(?:core|jobservice|server\/middleware)\/[\w/.]+\.go:\d/,
  },
  {
    id: 'velero',
    name: 'Velero',
    kinds: /\.velero\.io$/,
    workload: /^velero(?:-|$)/,
    image: /^velero$/,
    text: /\blogSource="pkg\/(?:cmd\/server|controller)\//,
  },
  { id: 'istio', name: 'Istio', workload: /^istiod(?:-|$)/, image: /^pilot$/ },
  { id: 'longhorn', name: 'Longhorn', workload: /^longhorn-manager/, image: /longhorn-manager$/ },
  {
    id: 'terraform',
    name: 'Terraform',
    kinds: /\.terraform\.io$/,
    path: /\.tf(?:state|vars)$/m,
    text: /"terraform_version": ?"([\d.]+)"/,
  },
];
