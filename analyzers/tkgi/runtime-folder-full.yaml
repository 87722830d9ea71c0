format: 1
id: tkgi/runtime-folder-full
title: The small file system for containerd's state is full on a TKGI worker
severity: error
match:
  - all: [/var/vcap/sys/run/containerd/, no space left on device]
defaults:
  instance: [origin.instance]
ask: [cluster]
versions: { tkgi: <1.15.1 }
priority: 10
subject: Worker {{instance|or:of unknown name}}
cause: >-
  containerd keeps each container's state under /var/vcap/sys/run, which is a small tmpfs and not one of the VM's disks.
  Once it is full no pod starts, and larger disks do not help. It is a known bug after a switch from Docker to
  containerd, which TKGI 1.15.1 fixes.
steps:
  - text: Confirm it.
    command: bosh -e {{environment}} -d {{deployment}} ssh {{instance}} -c 'df -h /var/vcap/data/sys/run'
    runOn: bosh-cli
    risk: read-only
  - text: Upgrade TKGI to 1.15.1 or later.
    runOn: opsman
    risk: disruptive
    byHand: the tile must be brought to the site and staged.
  - use: tkgi-upgrade-cluster
  - use: bosh-check-vms
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.15)
references:
  - title: TKGI 1.15 release notes
    url: >-
      https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.15/tkgi/GUID-release-notes.html
examples:
  matches:
    - text: >-
        Failed to create pod sandbox: failed to start shim: write /var/vcap/sys/run/containerd/io.containerd.runtime.v2.task/k8s.io/ab12/config.json:
        no space left on device: unknown
  ignores: ['write /var/vcap/store/containerd/tmp/x: no space left on device']
