format: 1
id: kubernetes/file-system-full
title: 'The file system at {{mountPoint}}{{#node}} on {{node}}{{/node}} has no free {{lacks}}'
severity: error
match:
  - all: '0  100% /'
    pattern: &row '^(?:/dev/\S+|\S+:/\S*)? +[\d.]+[KMGT]? +[\d.]+[KMGT]? +0 +100% (?<mountPoint>/\S*)\s*$'
    # Images and discs are full by nature.
    unless:
      &images [
        /dev/loop,
        /dev/sr,
        /dev/cdrom,
        /dev/mapper/usr,
        /dev/mapper/live-,
        '% /snap/',
        '% /media/',
        '% /run/media/',
      ]
    in: [log]
    near:
      before: 50
      after: 0
      pattern: '(?:IUse%|df -\w*i\w*)[^\n]*(?:\n[^\n]*\d% /[^\n]*|\n[^\n]* - /[^\n]*|\n\S+)+\s*$'
    set: { lacks: inodes }
  # The filter needs more than "0 100%", so these are the ends of a row of df -P, df -h and plain df.
  - any:
      - 0     100% /
      - M     0 100% /
      - G     0 100% /
      - T     0 100% /
      - 0         0 100% /
      - 2         0 100% /
      - 4         0 100% /
      - 6         0 100% /
      - 8         0 100% /
    pattern: *row
    unless: *images
    in: [log]
    near:
      before: 50
      after: 0
      pattern: '(?:[ \t]Use%|Capacity)[^\n]*(?:\n[^\n]*\d% /[^\n]*|\n[^\n]* - /[^\n]*|\n\S+)+\s*$'
    set: { lacks: space }
key: [node, mountPoint]
about: none
explains: [kubernetes/disk-full, kubernetes/disk-pressure]
subject: File system at {{mountPoint}}{{#node}} on {{node}}{{/node}}
cause: >-
  df shows that the file system at {{mountPoint}} has no {{lacks}} left, so nothing new can be written there. Programs often
  report that as another error, such as a file that is not found. Inodes are used up by very many small files, even where
  space is left.
steps:
  - text: See what fills it, by size and by the number of files.
    command: du -xh -d 2 {{mountPoint}} | sort -h | tail -n 20 && du -x --inodes -d 2 {{mountPoint}} | sort -n | tail -n 20
    runOn: reporting-machine
    risk: read-only
    notOn: [talos]
  - text: >-
      Remove what is not needed, such as old logs, or enlarge the disk or volume. Do not delete files by hand under the data
      folders of a database, containerd, the kubelet or etcd.
    runOn: reporting-machine
    risk: destructive
    byHand: only you can decide what may be deleted.
    notOn: [supervisor]
  - { use: ask-supervisor-support, onlyOn: [supervisor] }
  - text: Check that it is under 90% full, in space and inodes.
    command: used=$(df -P {{mountPoint}} && df -Pi {{mountPoint}}) && ! echo "$used" | grep -E ' (9[0-9]|100)% '
    runOn: reporting-machine
    risk: read-only
source: df(1)
examples:
  matches:
    - text: |
        Filesystem      Size  Used Avail Use% Mounted on
        /dev/sda1        40G   12G   28G  30% /
        /dev/sdb         20G   20G     0 100% /srv/spool
      expect: { title: /srv/spool has no free space }
    - text: |
        $ df -h
        Filesystem      Size  Used Avail Use% Mounted on
        /dev/sdb         20G    4G   16G  20% /srv/spool
        $ df -i
        Filesystem      Inodes   IUsed   IFree IUse% Mounted on
        /dev/sda1      2621440  120311 2501129    5% /
        /dev/sdb       1310720 1310720       0  100% /srv/spool
      expect: { title: /srv/spool has no free inodes }
    - text: |
        Filesystem     1K-blocks     Used Available Use% Mounted on
        /dev/sdb        20511312 20494928         0 100% /srv/spool
      expect: { title: /srv/spool has no free space }
  ignores:
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/loop0       64M   64M     0 100% /snap/core20/2105
      /dev/sr0        368M  368M     0 100% /mnt/cloud-init
      /dev/sdb         20G   19G  1.0G  95% /srv/spool
