format: 1
id: bosh/address-malformed
title: An IP address or range in the BOSH manifest is malformed
severity: error
confidence: confirmed
match:
  - any: [bits within the host portion of the netmask, Invalid IP or CIDR format, Invalid IP range format]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - any:
      - is not a valid IPv4 address
      - is invalid (IPv4
      - Could not auto-detect IP version
      - is not a valid netmask
      - IPAddr::InvalidAddressError
      - contains invalid characters
    pattern: 'Error(?: \d+)?: [^\n]*\d+\.\d+\.\d+'
    near: { before: 6, after: 3, any: [bosh, Error 1, Error 4, 'Task ', deployment manifest] }
    capture: [$guid]
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director cannot read an entry of static_ips, static, reserved or range as an address. Usual mistakes: a missing
  comma, which joins two addresses so that the second is read as a netmask; an octet too many or too few; or a variable
  that was never filled in.
steps:
  - use: bosh-change-cloud-config
    text: >-
      Each list item must be one address, or one "first - last" range. If the address is in a manifest's static_ips,
      correct it there instead.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/ip_addr_or_cidr.rb, ip_util.rb;
  https://github.com/cloudfoundry/bosh/issues/811. Unverified: "is not a valid IPv4 address", "is invalid (IPv4", "Could
  not auto-detect IP version", "is not a valid netmask"
examples:
  matches:
    - text: "Error 100: 10.30.4.18 contains '1' bits within the host portion of the netmask."
    - text: 'Task 12 | 08:00:01 | Error: Invalid IP or CIDR format: 10.30.4'
  ignores:
    - 'static_ips: [10.30.4.17, 10.30.4.18]'
