about: Uploads a stemcell again, replacing the Director's record of it.
optional: [environment, stemcellFile]
runOn: bosh-cli
steps:
  - use: bosh-list-stemcells
  - text: Upload that same version again. Ops Manager keeps its files in /var/tempest/stemcells.
    command: bosh -e {{environment}} upload-stemcell --fix {{stemcellFile}}
    risk: changes
source: cloudfoundry/bosh-cli cmd/opts/opts.go
