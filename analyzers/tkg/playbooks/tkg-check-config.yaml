about: Validates a cluster configuration file with the Tanzu CLI.
optional: [configFile]
source: vmware-tanzu/tanzu-framework cmd/cli/plugin/cluster/create.go
text: >-
  Check the file without creating anything. For a management cluster, write management-cluster instead of cluster.
command: tanzu cluster create --file {{configFile}} --dry-run > /dev/null
runOn: workstation
risk: read-only
