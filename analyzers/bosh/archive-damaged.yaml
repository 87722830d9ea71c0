format: 1
id: bosh/archive-damaged
title: A release or stemcell file is damaged or is not the one expected
severity: error
confidence: confirmed
match:
  - any:
      - Extracting release archive failed
      - Extracting stemcell archive failed
      - Invalid release archive
      - Invalid stemcell archive
      - Corrupt image '
      - Missing OVF for stemcell
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [does not match the expected SHA1]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
ask: [file]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The file cannot be unpacked or its checksum differs from the one in the manifest. Common reasons: the download is
  incomplete, is an error page or is a stemcell for another infrastructure; a full disk on the Director has the same
  effect.
steps:
  - text: >-
      Download the file again, test it and compare its checksum with the published one. If the first file was intact,
      check the Director's free space.
    command: tar -tzf {{file}} > /dev/null && sha1sum {{file}} && sha256sum {{file}}
    risk: read-only
  - { use: bosh-upload-release, route: A release, with: { releaseFile: file } }
  - route: A stemcell
    text: Upload the stemcell.
    command: bosh -e {{environment}} upload-stemcell --fix {{file}}
    risk: changes
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/jobs/update_release.rb,
  src/bosh-director/lib/bosh/director/jobs/update_stemcell.rb; cloudfoundry/bosh-vsphere-cpi-release
  src/vsphere_cpi/lib/cloud/vsphere/cloud.rb. Unverified: "Invalid release archive", "Invalid stemcell archive", "does
  not match the expected SHA1"
examples:
  matches:
    - text: 'Error 50000: Extracting stemcell archive failed. Check task debug log for details.'
  ignores:
    - Extracting stemcell archive (00:00:03)
