about: Copies an image to the local registry, and makes the workload pull it from there.
optional: [image, localImage]
steps:
  - text: Copy the image to the local registry. Across an air gap, copy it to an oci-archive file first, and from there
      to the registry.
    command: skopeo copy --all docker://{{image}} docker://{{localImage}}
    runOn: registry-client
    risk: changes
  - { use: set-pod-image, with: { newImage: localImage } }
