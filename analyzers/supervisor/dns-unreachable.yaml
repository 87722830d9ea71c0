format: 1
id: supervisor/dns-unreachable
title: The Supervisor cannot use its DNS servers
severity: error
match:
  - all: [Unable to connect to the, DNS server]
    pattern: (?i)Unable to connect to the (?<network>management|workload) DNS server
  - all: [Unable to resolve the vCenter Primary Network Identifier]
about: none
subject: Supervisor control plane
cause: >-
  A control plane VM of the Supervisor gets no answer from its {{network|or:management}} DNS servers, or cannot resolve
  the name of vCenter with them. Check the addresses and the search domain, and that port 53 is open on the network that
  the query uses: a DNS server outside the management subnet may be reached through the workload network.
steps:
  - text: See which servers each interface uses.
    command: resolvectl status
    runOn: supervisor-vm
    risk: read-only
  - text: Correct the DNS servers in the network settings of the Supervisor, or open the path to them.
    risk: changes
    byHand: the Supervisor takes these settings only from vCenter.
  - text: Check that the name of vCenter resolves.
    command: getent hosts {{vcenter}}
    runOn: supervisor-vm
    risk: read-only
source: >-
  Third-party lab notes that quote the message (repository not identified). Unverified: "Unable to resolve the vCenter
  Primary Network Identifier"
examples:
  matches:
    - text: Unable to connect to the management DNS servers '10.0.0.53' from the control plane VM 4211aa00.
  ignores:
    - 'Unable to connect to the server: EOF'
