format: 1
id: tkgi/istio-cni-binary-lost
title: A TKGI worker's network settings name istio-cni, whose binary is gone
severity: error
match:
  - all: [istio-cni, /var/vcap/]
    pattern: failed to find plugin \\*"istio-cni
defaults:
  instance: [origin.instance]
explains: [kubernetes/cni-binary-missing]
subject: Worker {{instance|or:of unknown name}}
cause: >-
  No pod on this worker gets a network, because the CNI chain calls a plugin that is not in its folder. A TKGI upgrade
  that keeps the stemcell leaves containerd workers with Istio CNI in this state, since their VMs are not recreated.
  Upgrading the stemcell together with TKGI avoids it.
steps:
  - text: >-
      Recreate the workers, one at a time. Each is drained first. With a compute profile, the group is worker- and the
      pool's name.
    command: bosh -e {{environment}} -d {{deployment}} recreate worker --max-in-flight=1
    runOn: bosh-cli
    risk: disruptive
  - use: bosh-check-vms
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.20); containernetworking/cni pkg/invoke/find.go
references:
  - title: TKGI 1.16 release notes
    url: >-
      https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.16/tkgi/GUID-release-notes.html
examples:
  matches:
    - text: >-
        Failed to create pod sandbox: plugin type="istio-cni" name="istio-cni" failed (add): failed to find plugin
        "istio-cni" in path [/var/vcap/jobs/kubelet/packages/cni/bin]
  ignores: ['failed to find plugin "istio-cni" in path [/opt/cni/bin]']
