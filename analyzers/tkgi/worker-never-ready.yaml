format: 1
id: tkgi/worker-never-ready
title: A TKGI worker failed the kubelet's post-start check
severity: error
match:
  - all: [kubelet failed post-start checks after]
key: [instance]
defaults:
  instance: [origin.instance]
about: none
symptom: true
explains: [tkgi/cluster-operation-failed, bosh/task-failed, bosh/lifecycle-script-failed]
subject: Worker {{instance|or:of unknown name}}
cause: >-
  After it starts the kubelet, BOSH waits for the node to register and become Ready, and that did not happen in
  time. The deployment stops at this worker. The reason is in the log of the kubelet, or of the network plugin
  when the node is there but NotReady.
steps:
  - text: Read the kubelet's latest errors.
    command: >-
      bosh -e {{environment}} -d {{deployment}} ssh {{instance}} -c 'sudo /var/vcap/bosh/bin/monit summary; sudo
      tail -n 60 /var/vcap/sys/log/kubelet/kubelet.stderr.log'
    runOn: bosh-cli
    risk: read-only
  - text: Fix what the log shows.
    runOn: bosh-instance
    risk: changes
    byHand: the fix depends on the error.
  - use: tkgi-run-again
source: cloudfoundry-incubator/kubo-release jobs/kubelet/templates/bin/post-start.erb
examples:
  matches:
    - text: kubelet failed post-start checks after 120 seconds
  ignores: [kubelet passed post-start checks]
