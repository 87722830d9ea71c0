about: >-
  Changes a cloud config in the Director tile, or else saves it for the steps that follow on the other route.
optional: [environment, config, tile]
steps:
  - use: bosh-list-configs
    expect: Ops Manager writes the one named default. TKGI writes one for each cluster.
  - route: With Ops Manager
    text: >-
      Make that change in the Director tile, because Apply Changes overwrites the default config. A TKGI cluster's own
      config comes from its plan and profiles instead.
    runOn: opsman
    risk: changes
    byHand: the right values depend on your site.
  - { use: opsman-apply-director, route: 'With Ops Manager' }
  - { use: bosh-save-config, route: 'Without Ops Manager', unless: tile }
