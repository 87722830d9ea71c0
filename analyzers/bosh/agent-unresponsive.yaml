format: 1
id: bosh/agent-unresponsive
title: The BOSH agent on {{instance|or:an instance}} does not answer the Director
severity: error
confidence: confirmed
match:
  - all: [Timed out sending]
    pattern: "Timed out sending [`']+\\w+'+ to "
    capture:
      - "to instance: '+(?<instance>[\\w.-]+/[\\w-]+)"
      - $guid
      - $instance
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [unresponsive agent]
    pattern: '(?<instance>[\w.-]+/[\da-f]{8}-[\da-f-]{27})(?: \(\d+\))?[\s|-]+unresponsive agent'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [is not responding]
    pattern: VM for '(?<instance>[\w.-]+/[\w-]+)[^\n]* is not responding
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
resources:
  - kind: BoshInstance
    failing: true
    when: self.state.startsWith('unresponsive')
    values: { deployment: self.deployment, environment: self.environment, vmCid: self.vm }
    cite: [state]
key: [deployment, guid]
defaults:
  instance: [BoshInstance.name]
about: { kind: BoshInstance, name: instance }
symptom: true
explains: [$failed-operations]
priority: 25
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director gets no reply from the agent on {{instance|or:an instance}}, so it can neither update nor monitor
  that VM; its workload may still be running. For one VM the usual reasons are that it is powered off, hung, out
  of memory or disk, or cut off from the Director's NATS port 4222. When all agents are unresponsive at once,
  suspect the Director, the network or an expired NATS certificate.
steps:
  - use: bosh-list-instances
    expect: >-
      If every agent is unresponsive, fix the Director, the network or the NATS certificate, and recreate nothing.
  - text: On vSphere, check the VM.
    command: govc vm.info {{vmCid}}
    runOn: govc-cli
    risk: read-only
    expect: It is powered on and has its address.
  - text: In the VM's console, read the agent's log.
    command: sudo tail -n 60 /var/vcap/bosh/log/current
    runOn: infrastructure
    risk: read-only
    expect: Timeouts point to the network, x509 errors to the NATS certificates.
  - use: bosh-cloud-check
    text: >-
      If the fault is in this VM alone, reboot it, which stops its jobs. Recreate it only if that fails and its
      persistent disk still exists.
  - use: bosh-check-vms
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/agent_client.rb and problem_handlers/unresponsive_agent.rb
references: [{ title: Repairing VMs with cloud check, url: 'https://bosh.io/docs/cck/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Timed out sending 'get_state' to instance: 'worker/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47', agent-id: '2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9' after 45 seconds
      expect: { instance: worker/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 }
    - text: |
        Deployment 'ledger'

        Instance                                     Process State       AZ  IPs
        worker/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47  unresponsive agent  z1  10.9.0.4
      expect:
        command: -d ledger
  ignores:
    - 'Task 731 | 09:14:20 | Scanning 3 VMs: 3 OK, 0 unresponsive, 0 missing, 0 unbound (00:00:00)'
