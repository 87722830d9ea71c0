# The custom kinds that rules' commands may name: `Kind plural [short names]`, by API group. Each becomes a CRD that takes
# any fields. A command that names a kind which is not here fails the check, so add one only as its project defines it.
cluster.x-k8s.io:
  versions: [v1beta1, v1beta2]
  namespaced:
    - Cluster clusters cl
    - ClusterClass clusterclasses cc
    - Machine machines ma
    - MachineDeployment machinedeployments md
    - MachineHealthCheck machinehealthchecks mhc
    - MachineSet machinesets ms
controlplane.cluster.x-k8s.io:
  versions: [v1beta1, v1beta2]
  namespaced: [KubeadmControlPlane kubeadmcontrolplanes kcp]
bootstrap.cluster.x-k8s.io:
  versions: [v1beta1]
  namespaced: [KubeadmConfig kubeadmconfigs, KubeadmConfigTemplate kubeadmconfigtemplates]
infrastructure.cluster.x-k8s.io:
  versions: [v1beta1]
  namespaced:
    - VCDCluster vcdclusters
    - VCDMachine vcdmachines
    - VCDMachineTemplate vcdmachinetemplates
    - VSphereCluster vsphereclusters
    - VSphereMachine vspheremachines
    - VSphereMachineTemplate vspheremachinetemplates
    - VSphereVM vspherevms
  clusterWide: [VSphereClusterIdentity vsphereclusteridentities]
ipam.cluster.x-k8s.io:
  namespaced: [IPAddressClaim ipaddressclaims, InClusterIPPool inclusterippools]
  clusterWide: [GlobalInClusterIPPool globalinclusterippools]
runtime.cluster.x-k8s.io:
  clusterWide: [ExtensionConfig extensionconfigs]
clusterctl.cluster.x-k8s.io:
  namespaced: [Provider providers]
run.tanzu.vmware.com:
  versions: [v1alpha3]
  namespaced: [TanzuKubernetesCluster tanzukubernetesclusters tkc]
  clusterWide:
    - OSImage osimages
    - TanzuKubernetesRelease tanzukubernetesreleases tkr
    - TkgServiceConfiguration tkgserviceconfigurations
vmoperator.vmware.com:
  namespaced:
    - VirtualMachine virtualmachines vm
    - VirtualMachineClass virtualmachineclasses vmclass
    - VirtualMachineImage virtualmachineimages vmi
  clusterWide: [ClusterVirtualMachineImage clustervirtualmachineimages cvmi]
topology.tanzu.vmware.com:
  namespaced: [Zone zones]
crd.nsx.vmware.com:
  namespaced: [Subnet subnets, SubnetPort subnetports, SubnetSet subnetsets]
ako.vmware.com:
  versions: [v1beta1]
  namespaced: [HostRule hostrules, HTTPRule httprules, L4Rule l4rules, L7Rule l7rules, SSORule ssorules]
  clusterWide: [AviInfraSetting aviinfrasettings]
networking.tkg.tanzu.vmware.com:
  clusterWide: [AKODeploymentConfig akodeploymentconfigs adc]
cns.vmware.com:
  namespaced: [CnsNodeVmAttachment cnsnodevmattachments, StoragePolicyQuota storagepolicyquotas]
  clusterWide: [CSINodeTopology csinodetopologies]
packaging.carvel.dev:
  versions: [v1alpha1]
  namespaced: [PackageInstall packageinstalls pkgi, PackageRepository packagerepositories pkgr]
data.packaging.carvel.dev:
  namespaced: [Package packages pkg]
kappctrl.k14s.io:
  namespaced: [App apps]
cert-manager.io:
  namespaced: [Certificate certificates cert, CertificateRequest certificaterequests cr, Issuer issuers]
  clusterWide: [ClusterIssuer clusterissuers]
acme.cert-manager.io:
  namespaced: [Challenge challenges, Order orders]
velero.io:
  namespaced: [Backup backups, BackupStorageLocation backupstoragelocations bsl, Restore restores]
snapshot.storage.k8s.io:
  namespaced: [VolumeSnapshot volumesnapshots]
  clusterWide: [VolumeSnapshotClass volumesnapshotclasses, VolumeSnapshotContent volumesnapshotcontents]
longhorn.io:
  namespaced: [Node nodes lhn, Replica replicas lhr, Volume volumes lhv]
metallb.io:
  versions: [v1beta1]
  namespaced: [IPAddressPool ipaddresspools, L2Advertisement l2advertisements]
k8s.cni.cncf.io:
  namespaced: [NetworkAttachmentDefinition network-attachment-definitions net-attach-def]
crd.antrea.io:
  clusterWide: [AntreaAgentInfo antreaagentinfos aai]
gateway.networking.k8s.io:
  namespaced: [HTTPRoute httproutes]
operator.tigera.io:
  clusterWide: [Installation installations]
kyverno.io:
  namespaced: [Policy policies pol]
  clusterWide: [ClusterPolicy clusterpolicies cpol]
constraints.gatekeeper.sh:
  # Its constraints are kinds that users define, in a category of this name.
  clusterWide: [Constraint constraints]
removed.k8s.io:
  # Built into Kubernetes before 1.25.
  clusterWide: [PodSecurityPolicy podsecuritypolicies psp]

# Kinds that examples make up.
example.com:
  namespaced: [Widget widgets]
pottery.example.com:
  namespaced: [Kiln kilns]
queue.example.net:
  namespaced: [Topic topics]
idp.supervisor.pinniped.dev:
  namespaced:
    - ActiveDirectoryIdentityProvider activedirectoryidentityproviders
    - LDAPIdentityProvider ldapidentityproviders
    - OIDCIdentityProvider oidcidentityproviders
config.supervisor.pinniped.dev:
  namespaced: [FederationDomain federationdomains]
authentication.concierge.pinniped.dev:
  clusterWide: [JWTAuthenticator jwtauthenticators, WebhookAuthenticator webhookauthenticators]
config.concierge.pinniped.dev:
  clusterWide: [CredentialIssuer credentialissuers]
