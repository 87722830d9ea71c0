source: cloudfoundry/bosh-cli cmd/opts/opts.go
runOn: bosh-cli
steps:
  - text: Find the instance that has the node's address.
    command: bosh -d {{boshDeployment}} instances
    risk: read-only
  - text: >-
      Recreate its VM. BOSH drains it and keeps its persistent disk; other files are lost. Do this to a master only
      while the others are healthy.
    command: bosh -d {{boshDeployment}} recreate {{boshInstance}} --no-converge
    risk: disruptive
