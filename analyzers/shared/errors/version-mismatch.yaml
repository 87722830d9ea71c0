about: Two parts are of versions that do not work together.
strength: exact
priority: 67
any:
  - UnsupportedClassVersionError
  - NoSuchMethodError
  - database files are incompatible
  - version mismatch
  - unsupported version
  - incompatible version
  - code = Unimplemented
  - 'unknown flag:'
  - flag provided but not defined
  - unrecognized option
  - cannot import name
  - cannot be downgraded
  - cannot downgrade
  - does not support authentication protocol
  - Unsupported upgrade
patterns:
  - GLIBC\w*_[\d.]+' not found
  - (?i)\bversion\b[^:]{0,60}\b(?:is (?:not supported|too (?:old|new)|incompatible|not compatible)|or
    (?:later|newer|higher) is required)
  - (?i)\brequires? (?:\S+ ){1,3}(?:version )?(?:>= ?)?v?\d+\.\d\S* or (?:later|newer|higher)
meaning: >-
  One part uses a version, option or call that the other does not have. That is usual after only one of them was
  upgraded.
steps:
  - text: Compare the versions of the two parts, and bring them to a pair that their vendors support.
    runOn: source
    risk: changes
    byHand: only their release notes say which pairs work.
examples:
  - 'FATAL: database files are incompatible with server'
  - "/app/agent: /lib/libc.so.6: version `GLIBC_2.34' not found"
