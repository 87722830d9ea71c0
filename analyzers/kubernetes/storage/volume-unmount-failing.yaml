format: 1
id: kubernetes/volume-unmount-failing
title: The kubelet cannot unmount {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}
severity: warning
confidence: likely
match:
  - any:
      - UnmountVolume.TearDown failed
      - UnmountDevice failed
      - Unmounter.TearDownAt failed
      - UnmountVolume.NewUnmounter failed
    capture:
      - for volume \\*"(?<volume>[\w.-]+)
wraps: true
fallback: true
explains: [kubernetes/pod-stuck-terminating]
defaults:
  node: [object.node, origin.node]
subject: Node {{node|or:that ran the pod}}
cause: Tearing down the volume fails, so its pod stays Terminating and the volume stays attached.
usually: >-
  Usually the node plugin of the storage driver is down or was removed before its volumes, the storage server no
  longer answers, or the kubelet lost its record of the volume (vol_data.json) in a crash.
steps:
  - use: kubelet-log
  - text: See whether the storage driver runs on that node.
    command: kubectl get pods -A --field-selector spec.nodeName={{node}}
    risk: read-only
  - text: Recover the driver or the storage server. The kubelet retries about every two minutes.
    risk: changes
    byHand: the fix depends on the full error.
    forUnknownError: true
  - text: Check that no pod on the node is left Terminating.
    command: >-
      pods=$(kubectl get pods -A --field-selector spec.nodeName={{node}}) && ! printf '%s\n' "$pods" | grep Terminating
    risk: read-only
source: 'kubelet 1.17 and 1.34. Unverified: the NewUnmounter and TearDownAt wordings'
examples:
  matches:
    - text: >-
        Error: UnmountVolume.TearDown failed for volume "data" (UniqueName: "kubernetes.io/csi/x^1") pod "0a1b" (UID:
        "0a1b") : rpc error: code = Internal desc = backend gone
  ignores: [UnmountVolume.TearDown succeeded for volume "data"]
