/** A section's title in `minikube logs`. The groups are its name, and a container's id. Some releases add a bullet. */
export const TITLE =
  /^(?:\* )?==> (Audit|Last Start|Docker|containerd|CRI-O|container status|describe nodes|dmesg|kernel|kubelet|[\w-]{1,63}(?= \[))(?: \["?([\da-f]{12,64})"?\])? <==\s*$/;
