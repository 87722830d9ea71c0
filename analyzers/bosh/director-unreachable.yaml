format: 1
id: bosh/director-unreachable
title: The BOSH Director{{#director}} at {{director}}{{/director}} cannot be reached
severity: error
confidence: confirmed
match:
  - all: [Director responded with non-successful status code]
    pattern: status code '50[234]'
  - all: [:25555/info]
    any: [$unreachable, $error-dns, Client.Timeout exceeded]
    pattern: (?<director>[\w.-]+):25555\b
  - all: [Performing request, dial tcp]
    pattern: (?<director>[\w.-]+):25555\b
  - any: [':25555: connect', ':25555: getsockopt', ':25555: i/o timeout']
    pattern: dial tcp (?<director>[\w.-]+):25555\b
key: [director]
about: none
ask: [directorVm]
subject: BOSH Director{{#director}} {{director}}{{/director}}
cause: >-
  Nothing usable answered on the Director's port 25555. A refused connection or a 502 means that the VM is up and the
  Director's processes are not, often after a reboot or with a full disk. A timeout or no route means that the VM is
  off, the address is wrong, or a firewall or proxy blocks it.
steps:
  - text: Check the port.
    command: nc -vz -w 5 {{director}} 25555
    runOn: reporting-machine
    risk: read-only
  - route: The VM is off
    text: On vSphere, power it on, unless create-env or Apply Changes is replacing it now.
    command: govc vm.power -on {{directorVm}}
    runOn: govc-cli
    risk: changes
  - route: A proxy blocks it
    text: Stop this shell from sending its requests to the proxy.
    command: export NO_PROXY="${NO_PROXY:-$no_proxy}",{{director}}; export no_proxy="$NO_PROXY"
    runOn: reporting-machine
    risk: changes
  - route: The VM runs
    text: See the Director's processes and disks, and why it does not start.
    command: >-
      sudo /var/vcap/bosh/bin/monit summary; df -h; sudo tail -n 60 /var/vcap/sys/log/director/director.stderr.log
    runOn: bosh-director
    risk: read-only
  - route: The VM runs
    text: Fix what the log reports, or open the network path.
    runOn: infrastructure
    risk: changes
    byHand: the error does not show which of these is wrong.
  - text: Check that it answers.
    command: bosh -e {{director}} environment
    risk: read-only
source: cloudfoundry/bosh-cli director/info.go and director/client_request.go
examples:
  matches:
    - text: |-
        Fetching info:
          Performing request GET 'https://10.9.0.2:25555/info':
            Retry: Get "https://10.9.0.2:25555/info": dial tcp 10.9.0.2:25555: connect: connection refused
        Exit code 1
      expect: { command: bosh -e 10.9.0.2 environment }
  ignores:
    - 'dial tcp 10.9.0.2:5432: connect: connection refused'
