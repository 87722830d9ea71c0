about: Deletes unused releases and stemcells from the Director and the infrastructure.
optional: [environment]
runOn: bosh-cli
steps:
  - text: See what a clean-up would remove, and make sure that you still have those files.
    command: bosh -e {{environment}} clean-up --dry-run
    risk: read-only
  - text: >-
      Delete unused releases and stemcells except the newest two of each. Check first that no on-demand cluster or
      service still needs one. Leave out --all, which also deletes orphaned disks.
    command: bosh -e {{environment}} clean-up
    risk: destructive
source: cloudfoundry/bosh-cli cmd/clean_up.go
