format: 1
id: tkgi/windows-switch-pid-stale
title: A stale process id stops ovsdb-server from starting on a Windows worker
severity: error
match:
  - all: [ovsdb-server is already runing]
defaults:
  instance: [origin.instance]
about: none
explains:
  - tkgi/cluster-operation-failed
  - bosh/task-failed
  - bosh/lifecycle-script-failed
  - bosh/job-not-running
  - bosh/process-failing
subject: Windows worker {{instance|or:of unknown name}}
cause: >-
  The start script sees that a process with the id in ovsdb-server.pid exists, and stops. After a restart that
  id can belong to another program. Open vSwitch then stays down, and tkgi update-cluster hangs on this worker.
steps:
  - text: >-
      In PowerShell on the worker, compare the id in C:\var\vcap\sys\run\openvswitch-windows\ovsdb-server.pid with
      Get-Process. If it is not that of ovsdb-server, delete the file. The service then starts automatically.
    runOn: bosh-instance
    risk: changes
    byHand: it is done in PowerShell, and only if the id is stale.
  - use: bosh-check-vms
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.20)
references:
  - title: TKGI 1.16 release notes
    url: >-
      https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.16/tkgi/GUID-release-notes.html
examples:
  matches:
    - text: 'Pid-Guard : ovsdb-server is already runing, please stop it first'
  ignores: [ovsdb-server is running]
