about: Finds and stops what keeps an instance's persistent disk busy.
optional: [environment, deployment, guid, instance]
steps:
  - text: See what uses the disk, and how full it is.
    command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh {{instance}} -c 'findmnt -R /var/vcap/store; df -h /var/vcap/store*; sudo lsof +f -- /var/vcap/store'
    runOn: bosh-cli
    risk: read-only
  - text: >-
      Close those sessions and stop those processes cleanly, which ends what they serve. Do not force an unmount or
      delete a disk: data would be lost.
    runOn: bosh-instance
    risk: disruptive
    byHand: each program has its own clean way to stop.
