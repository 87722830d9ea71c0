about: Corrects a machine's clock, and checks it.
optional: [node]
runOn: every-node
risk: read-only
source: timedatectl(1); siderolabs/talos pkg/machinery/resources/time/status.go
variants:
  - on: [other]
    steps:
      - { text: 'Compare the clocks, in UTC.', command: timedatectl }
      - text: >-
          Where the NTP service is off, turn it on. Where it is on, give chrony or systemd-timesyncd, and the
          hypervisor, a time server that they can reach. A large time jump can restart leader elections.
        command: timedatectl set-ntp true
        risk: disruptive
      - &check
        text: Check that each is synchronised.
        command: sleep 60 && timedatectl show -p NTPSynchronized | grep -x NTPSynchronized=yes
  - on: [cluster-api, tkgi, openshift, managed]
    steps:
      - { use: change-node-setting, text: The nodes and their hypervisors need the same reachable NTP servers. }
      - *check
  - on: [supervisor]
    steps:
      - text: Give the Supervisor's management network, vCenter and the ESXi hosts the same reachable NTP servers.
        runOn: vsphere-client
        risk: changes
        byHand: vCenter keeps these settings.
      - *check
  - on: [talos]
    steps:
      - { use: change-node-setting, text: The nodes need a time server that they can reach. }
      - {
          text: Check that it is synchronised.,
          command: "talosctl -n {{node}} get timestatus -o yaml | grep 'synced: true'",
          runOn: talosctl,
        }
