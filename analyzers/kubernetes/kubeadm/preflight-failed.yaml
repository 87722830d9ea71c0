format: 1
id: kubernetes/preflight-failed
title: The kubeadm preflight check {{check}} failed
severity: error
confidence: confirmed
fallback: true
match:
  - all: '[ERROR '
    any:
      - '[ERROR IsPrivilegedUser'
      - '[ERROR SystemVerification'
      - '[ERROR Hostname'
      - '[ERROR Service-Kubelet'
      - '[ERROR Service-Docker'
      - '[ERROR KubeletVersion'
      - '[ERROR ExternalEtcd'
      - '[ERROR ControlPlaneNodesReady'
      - '[ERROR CreateJob'
      - '[ERROR CoreDNSUnsupportedPlugins'
      - '[ERROR CoreDNSMigration'
      - '[ERROR APIServerHealth'
      - '[ERROR StaticPodManifest'
      - '[ERROR HTTPProxy'
      - '[ERROR KubernetesVersion'
    pattern: '\[ERROR (?<check>[\w-]+)\]: (?<reason>[^\n]{1,240})'
  - all: user is not running as root
    set:
      check: IsPrivilegedUser
      reason: user is not running as root
key: [check]
subject: kubeadm preflight{{#node}} on {{node}}{{/node}}
cause: 'kubeadm stopped before changing anything, because its check {{check}} found: {{reason}}'
steps:
  - text: Note the user, kernel and versions that the checks look at.
    command: id -u; uname -r; kubeadm version -o short; kubelet --version
    risk: read-only
    notOn: [minikube, supervisor]
  - use: change-node-setting
    text: >-
      Fix what the check reports. Ignoring it with --ignore-preflight-errors usually only moves the failure to a later
      phase.
  - text: Run kubeadm again as root, or let the platform do so, and check that no line starts with [ERROR.
    risk: read-only
source: >-
  kubernetes/kubernetes v1.34.3 (kubeadm), cmd/kubeadm/app/preflight/checks.go. Unverified: "[ERROR
  SystemVerification", "[ERROR KubeletVersion", "[ERROR ExternalEtcd", "[ERROR ControlPlaneNodesReady", "[ERROR
  CreateJob", "[ERROR CoreDNSUnsupportedPlugins", "[ERROR CoreDNSMigration", "[ERROR APIServerHealth", "[ERROR
  StaticPodManifest", "[ERROR KubernetesVersion".
examples:
  matches:
    - text: '	[ERROR IsPrivilegedUser]: user is not running as root'
      expect:
        check: IsPrivilegedUser
    - text: user is not running as root
  ignores: ['	[WARNING Hostname]: hostname "worker-2" could not be reached']
