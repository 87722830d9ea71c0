about: Lists the cloud configs.
optional: [environment]
text: List the current cloud configs. The Director merges them all, so a fault in one blocks other deployments too.
command: bosh -e {{environment}} configs --type=cloud
runOn: bosh-cli
risk: read-only
