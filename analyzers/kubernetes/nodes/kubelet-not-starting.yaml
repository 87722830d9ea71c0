format: 1
id: kubernetes/kubelet-not-starting
title: The kubelet{{#node}} on {{node}}{{/node}} exits at start
severity: error
down: kubelet
fallback: true
symptom: true
match:
  - any:
      - failed to run Kubelet
      - Failed to start ContainerManager
      - failed to validate kubelet configuration
      - failed to load kubelet config file
      - Failed to start cAdvisor
    capture: '(?i)(?:run Kubelet: |ContainerManager"? (?:err=")?)(?<reason>[^\n]{5,})'
  - any: ['kubelet.service: Main process exited', 'kubelet.service: Failed with result']
    set: { unit: kubelet }
wraps: reason
notRunning: unit
clearedBy:
  - any: [Started kubelet, Successfully registered node]
    pattern: '"Started kubelet"|\] Started kubelet$|Successfully registered node'
explains: [kubernetes/node-not-ready, kubernetes/init-timed-out, kubernetes/api-server-unreachable]
subject: Node {{node|or:of unknown name}}
cause: >-
  The kubelet stops right after it starts, and systemd keeps restarting it, so the node runs no new pods and goes
  NotReady.
usually: Its last error line before each exit gives the reason.
steps:
  - { use: kubelet-log, expect: The last error before each exit names the cause. }
  - use: change-node-setting
    text: Fix what the log reports. The kubelet is then started again automatically.
  - use: check-kubelet
needs:
  - log: \bkubelet\b
    missing: The kubelet's log
    collect: journalctl -u kubelet --since -24h --no-pager > kubelet.log
    collectOn:
      tkgi: cp /var/vcap/sys/log/kubelet/kubelet.stderr.log kubelet.log
      rke2: cp /var/lib/rancher/rke2/agent/logs/kubelet.log kubelet.log
      k3s: journalctl -u k3s -u k3s-agent --since -24h --no-pager > k3s-kubelet.log
      microk8s: journalctl -u snap.microk8s.daemon-kubelite --since -24h --no-pager > kubelite-kubelet.log
      talos: talosctl logs kubelet > kubelet.log
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "kubelet.service: Main process exited", "kubelet.service: Failed
  with result".
examples:
  matches:
    - text: 'Mar  2 09:10:11 worker-2 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE'
  ignores: ['Mar  2 09:10:11 worker-2 systemd[1]: kubelet.service: Deactivated successfully.']
