about: Asks for a change to Pinniped where Tanzu installs it, and would undo a patch.
steps:
  - onlyOn: [tkg]
    text: >-
      Make the change in the values of the Pinniped package: the Secret in tkg-system of the management cluster
      whose name ends in -pinniped-package, or -pinniped-addon before TKG 2. The package would undo a patch.
    runOn: management-cluster
    risk: changes
    byHand: the values are one YAML file inside the Secret, with your other settings.
  - onlyOn: [vks, supervisor]
    text: Make the change under Configure, Identity Providers of the Supervisor.
    runOn: vsphere-client
    risk: changes
    byHand: vCenter keeps these settings, and would undo a patch.
source: 'vmware-tanzu/tanzu-framework pinniped-components. Unverified: the place in the vSphere Client.'
