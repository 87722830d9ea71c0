about: >-
  Upgrades CSE's registration in Cloud Director to the server's version, after installing `release` if that is given.
optional: [configFile, release]
runOn: cse-server
steps:
  - text: >-
      Stop the CSE server, and back up its configuration file and the Cloud Director database. Check that the step
      between the two versions is supported.
    risk: disruptive
    byHand: each site backs up Cloud Director in its own way.
  - if: release
    text: >-
      Install CSE {{release}} into the Python environment of the server. At an isolated site this needs a mirror of
      PyPI.
    command: python3 -m pip install container-service-extension=={{release}}
    risk: changes
  - text: >-
      Upgrade the registration. It rewrites the records of existing clusters, and no cluster operation is possible
      meanwhile.
    command: cse upgrade --config {{configFile}}
    risk: disruptive
source: vmware/container-service-extension docs/cse3_1/CSE_SERVER_MANAGEMENT.md
