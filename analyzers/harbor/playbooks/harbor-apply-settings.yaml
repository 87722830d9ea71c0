about: Applies changed settings of Harbor.
optional: [installFolder]
source: goharbor/website docs/install-config/reconfigure-manage-lifecycle.md
steps:
  - route: Harbor runs in Docker Compose
    text: >-
      Apply harbor.yml. Leave out --with-trivy if you have no scanner. Harbor is down until its containers have
      started again.
    command: cd {{installFolder}} && ./prepare --with-trivy && docker compose down && docker compose up -d
    runOn: registry
    risk: disruptive
  - route: Harbor is a chart, a package or a tile
    text: >-
      Apply the changed values to the Helm release, the Tanzu package or the tile. Harbor's pods or VM restart.
    runOn: source
    risk: disruptive
    byHand: it must be done in the way that Harbor was installed.
