format: 1
id: kubernetes/volume-device-busy
title: >-
  The device of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} is in use by something else, most
  often multipathd
severity: error
confidence: likely
match:
  - any: [already mounted or mount point busy, is apparently in use by the system]
    near:
      any: [kubelet, MountVolume, /dev/longhorn, csi]
      before: 6
      capture: [$volume-name]
explains: [kubernetes/volume-mount-failing]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The disk is attached, but cannot be mounted or formatted because something on the node has it open. Usually
  multipathd has claimed it, as it does with Longhorn disks unless they are blacklisted; otherwise an earlier mount is
  still there.
steps:
  - text: See what uses the disk.
    command: lsblk -o NAME,TYPE,VENDOR,MODEL,MOUNTPOINT
    runOn: node-shell
    risk: read-only
    expect: An mpath device beneath it means multipathd.
  - notOn: [$built-nodes]
    text: >-
      If multipathd uses a Longhorn disk (vendor IET), make it ignore those disks. For other disks, enter their vendor
      and product. Blacklisting all sd devices breaks a node that uses a SAN.
    command: >-
      mkdir -p /etc/multipath/conf.d && printf 'blacklist {\n  device {\n    vendor "IET"\n    product "VIRTUAL-DISK"\n
      }\n}\n' >> /etc/multipath/conf.d/kubernetes-volumes.conf
    runOn: node
    risk: changes
  - notOn: [$built-nodes]
    text: Make multipathd read it. Maps of the blacklisted disks are dropped, and the others are reloaded.
    command: multipathd reconfigure
    runOn: node
    risk: disruptive
  - onlyOn: [$built-nodes]
    use: change-node-setting
    text: If multipathd uses it, blacklist only these disks, by vendor and product.
  - use: await-pod-started
source: util-linux 2.38.1 libmount; e2fsprogs 1.47.0 mke2fs
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.MountDevice failed for volume "ledger-pv" : rpc
        error: code = Internal desc = mount failed: exit status 32 Output: mount:
        /var/lib/kubelet/plugins/x/globalmount: /dev/longhorn/ledger-pv already mounted or mount point busy.
  ignores: ['mount: /mnt/usb: /dev/sdc1 already mounted or mount point busy.']
