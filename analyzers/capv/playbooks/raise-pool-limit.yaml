about: Raises the memory and CPU limits of a vSphere resource pool.
optional: [resourcePool, memoryLimit, cpuLimit]
runOn: govc-cli
steps:
  - text: See the limits, reservations and use of the resource pool.
    command: govc pool.info {{resourcePool}}
    risk: read-only
  - text: >-
      If the hosts have capacity, raise its limits, in MB and MHz. Give the current number for one that should stay.
      Other pools then have less available.
    command: govc pool.change -mem.limit {{memoryLimit}} -cpu.limit {{cpuLimit}} {{resourcePool}}
    risk: changes
source: vmware/govmomi govc/USAGE.md
