about: Stored data cannot be read back.
strength: exact
priority: 84
any:
  - input/output error
  - database disk image is malformed
  - Structure needs cleaning
  - could not locate a valid checkpoint record
  - invalid page in block
  - CorruptIndexException
  - Bad file format reading the append only file
  - crc mismatch
  - Stale file handle
  - stale NFS file handle
  - page corruption
patterns: [(?i)\b(?:is|was|file|database|data|index|log) corrupt(?:ed)?\b]
target: path
meaning: The storage does not return what was written to it. Copy the data before any repair.
steps:
  - text: Look for errors of the disk or its mount.
    command: dmesg --level=err,warn | tail -n 60
    runOn: reporting-machine
    risk: read-only
  - text: Repair the storage, and then restore or repair the data from a copy.
    runOn: storage
    risk: changes
    byHand: a wrong repair can destroy what is left.
examples: ['failed to open the store: read /data/wal/0003: input/output error']
