format: 1
id: kubernetes/packet-exceeds-mtu
title: Packets are larger than the MTU of the network path
severity: warning
confidence: likely
match:
  - all: Frag needed and DF set
    capture: [mtu ?=? ?(?<mtu>\d+)]
  - all: need to frag (mtu
    capture: [mtu ?=? ?(?<mtu>\d+)]
  - all: message too long, mtu
    capture: [mtu ?=? ?(?<mtu>\d+)]
  - all: dropped over-mtu packet
    capture: [mtu ?=? ?(?<mtu>\d+)]
about: none
ask: [podMtu]
subject: The node network
cause: >-
  A link on the path carries smaller packets{{#mtu}} (MTU {{mtu}}){{/mtu}} than were sent. If the MTU of the pods leaves
  no room for the overlay header (50 bytes for VXLAN, 20 for IP-in-IP), small requests work while TLS handshakes and
  large replies hang.
steps:
  - notOn: [talos]
    text: Compare the MTU of the uplink with that of the tunnel and pod interfaces.
    command: ip link show
    runOn: node
    risk: read-only
  - route: Calico from its operator
    text: >-
      Set the MTU to that of the path minus the overlay header. calico-node restarts on every node, and other pods get
      it only when they are recreated.
    command: >-
      kubectl patch installations.operator.tigera.io default --type merge -p '{"spec":{"calicoNetwork":{"mtu":{{podMtu}}
      }}}'
    risk: disruptive
  - route: Another network plugin
    text: >-
      Set the MTU of the network plugin to that of the path minus the overlay header. Pods get it only when they are
      recreated.
    risk: disruptive
    byHand: each plugin has its own setting.
  - text: Check that large replies arrive in a new pod.
    risk: read-only
source: 'iputils ping. Unverified: the wordings of tcpdump and Open vSwitch'
examples:
  matches:
    - text: From 10.0.4.1 icmp_seq=1 Frag needed and DF set (mtu = 1400)
  ignores: ['2: eth0: <BROADCAST,UP> mtu 1500 qdisc mq state UP']
