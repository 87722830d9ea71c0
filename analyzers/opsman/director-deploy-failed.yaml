format: 1
id: opsman/director-deploy-failed
title: The agent on the BOSH Director's VM cannot be reached
severity: error
confidence: likely
match:
  - all: [':6868/agent']
    any: [$unreachable, context deadline exceeded]
    unless: [DEBUG]
    pattern: (?<director>[\w.-]+):6868/agent
about: none
subject: BOSH Director {{director}}
cause: >-
  While it deployed the Director, the BOSH CLI got no answer from the agent on port 6868 of {{director|or:the Director
  VM}}. Common reasons: the VM did not boot, its network settings are wrong or its address is taken, or a firewall or
  proxy is between the two machines.
steps:
  - text: Check the port while the VM is up, from here or wherever create-env ran.
    command: nc -vz -w 5 {{director}} 6868
    runOn: opsman-vm
    risk: read-only
  - text: >-
      Check in the VM's console that it booted, and that its port group, address and gateway are right. Correct the
      network or firewall.
    runOn: network
    risk: changes
    byHand: the error does not show where the traffic is blocked.
  - use: opsman-apply-director
    text: >-
      Keep bosh-state.json: it is the only record of the Director's persistent disk. Without Ops Manager, run create-env
      again instead.
  - text: Check that the Director answers.
    command: bosh -e {{director}} environment
    runOn: bosh-cli
    risk: read-only
source: cloudfoundry/bosh-cli deployment/instance/instance.go; Go's socket errors
examples:
  matches:
    - text: |-
        Creating instance 'bosh/0':
          Waiting until instance is ready:
            Post "https://10.9.0.2:6868/agent": dial tcp 10.9.0.2:6868: i/o timeout
      expect: { director: 10.9.0.2 }
  ignores:
    - Waiting for the agent on VM 'vm-1' to be ready... Finished (00:00:20)
