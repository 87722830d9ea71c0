about: Changes the vSphere CSI driver's configuration.
optional: [csiNamespace]
runOn: cluster
steps:
  - notOn: [tkg, vks, supervisor, tkgi, openshift, rke2]
    text: Save the configuration to a private file, and keep a copy. It contains a password.
    command: >-
      (umask 077; kubectl get secret -n {{csiNamespace}} vsphere-config-secret -o 'jsonpath={.data.csi-vsphere\.conf}' |
      base64 -d > csi-vsphere.conf && test -s csi-vsphere.conf && cp csi-vsphere.conf "csi-vsphere-$(date +%s).conf")
    risk: read-only
  - notOn: [tkg, vks, supervisor, tkgi, openshift, rke2]
    text: Make the change in csi-vsphere.conf.
    risk: changes
    byHand: only vSphere's administrator knows the right value.
  - notOn: [tkg, vks, supervisor, tkgi, openshift, rke2]
    values: { config: vsphere-config-secret }
    text: Put the file into the Secret.
    command: >-
      kubectl create secret generic -n {{csiNamespace}} vsphere-config-secret --from-file=csi-vsphere.conf
      --dry-run=client -o yaml | kubectl replace -f -
    risk: changes
    edits: { kind: Secret, name: config, namespace: csiNamespace }
  - onlyOn: [tkg, vks, supervisor, tkgi, openshift, rke2]
    text: >-
      The platform writes the driver's configuration and would undo an edit, so make the change in its vSphere settings.
    runOn: platform
    risk: disruptive
    byHand: each platform has its own.
