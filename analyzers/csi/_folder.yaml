runOn: cluster
platforms: [kubeadm, supervisor, tkgi, openshift, rke2, k3s, talos, other]
defaults:
  claim: [PersistentVolumeClaim.name]
  volume: [PersistentVolume.name]
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
lookUp:
  # Old versions of the driver, and Rancher's chart, run in kube-system.
  csiNamespace: >-
    resources('Pod', 'kube-system').exists(p, p.metadata.name.startsWith('vsphere-csi-controller'))
    ? 'kube-system' : 'vmware-system-csi'
  storageClass: self.spec.storageClassName
references:
  - title: Using the vSphere Container Storage Plug-in
    url: https://techdocs.broadcom.com/us/en/vmware-cis/vsphere/container-storage-plugin/3-0/getting-started-with-vmware-vsphere-container-storage-plug-in-3-0/using-vsphere-container-storage-plug-in.html
lists:
  volume:
    - 'cns volume: ?\\?"(?<handle>[0-9a-f-]{36})'
    - for volume "(?<volume>[\w.-]+)"
    - \b(?<volume>pvc-[0-9a-f]{8}-[0-9a-f-]{27})
  # These tell that a fault of vCenter came through the driver.
  driver-words:
    - shared datastores
    - cns volume
    - csi.vsphere.vmware.com
    - vsphere-csi
    - failed to provision volume
    - AttachVolume.Attach
    - failed to create volume
  volume-symptoms:
    - kubernetes/claim-pending
    - kubernetes/provisioner-not-running
    - kubernetes/volume-attach-timeout
    - kubernetes/volume-attach-failing
    - kubernetes/volume-provisioning-failing
  vcenter-wrappers:
    - vsphere/fault-reported
    - bosh/cpi-error
    - capv/clone-failing
    - capv/vcenter-session-failing
    - csi/attach-failed
    - csi/detach-failed
