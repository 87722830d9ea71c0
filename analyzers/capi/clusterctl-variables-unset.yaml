format: 1
id: capi/clusterctl-variables-unset
title: clusterctl lacks values for {{variables}}
severity: error
confidence: confirmed
match:
  - all: [value for variables, is not set]
    pattern: value for variables \[(?<variables>[^\]]+)\]
    # The shell evaluates what it is given as a name, so only plain ones go into a command.
    capture: value for variables \[(?<names>[A-Z][A-Z\d_]*(?:, [A-Z][A-Z\d_]*)*)\]
about: none
subject: clusterctl
cause: >-
  The provider or cluster template uses variables that are missing from both the environment and the clusterctl
  configuration file: {{variables}}. A shell variable counts only when it is exported.
steps:
  - text: >-
      Run this alone, and type each value, which is not shown and stays out of the history. To keep one permanently, add
      it to ~/.config/cluster-api/clusterctl.yaml (~/.cluster-api/ in old versions).
    command: >-
      for name in $(echo {{names}} | tr , ' '); do printf '%s: ' "$name"; stty -echo; IFS= read -r "$name"; stty echo;
      echo; export "$name"; done
    runOn: workstation
    risk: changes
  - text: Check that all are exported, and then repeat the command.
    command: >-
      (for name in $(echo {{names}} | tr , ' '); do printenv "$name" > /dev/null || { echo "$name is not set"; exit 1;
      }; done)
    runOn: workstation
    risk: read-only
source: kubernetes-sigs/cluster-api cmd/clusterctl/client/yamlprocessor/simple_processor.go
references: [{ title: Configuring clusterctl, url: 'https://cluster-api.sigs.k8s.io/clusterctl/configuration' }]
examples:
  matches:
    - text: >-
        Error: value for variables [VSPHERE_FOLDER] is not set. Please set the value using os environment variables or
        the clusterctl config file
      expect: { name: VSPHERE_FOLDER }
  ignores:
    - KUBECONFIG is not set
