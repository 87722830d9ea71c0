format: 1
id: carvel/tool-failed
title: '{{tool}} failed'
severity: error
confidence: likely
match:
  - any:
      - 'kapp: Error:'
      - 'imgpkg: Error:'
      - 'kbld: Error:'
      - 'kctrl: Error:'
    unless: [waiting on reconcile, unsuccessfully, Syncing directory, Fetching resources, usefulErrorMessage]
    in: [log]
    near:
      before: 0
      after: 4
      pattern: '(?m)^(?<tool>kapp|imgpkg|kbld|kctrl): Error:'
wraps: true
fallback: true
symptom: true
priority: -8
explains: [carvel/reconcile-failing]
subject: The {{tool}} command
cause: '{{tool}} stopped with an error.'
steps:
  - text: Note the version, and compare it with the one that the product supports.
    command: '{{tool}} version'
    runOn: same-place
    risk: read-only
  - text: Fix the last cause in the message, and repeat the command.
    runOn: same-place
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - text: Check that the command ends without an error.
    runOn: same-place
    risk: read-only
source: >-
  carvel-dev/kapp cmd/kapp/kapp.go; carvel-dev/imgpkg cmd/imgpkg/imgpkg.go; carvel-dev/kapp-controller
  cli/cmd/kctrl/kctrl.go. Unverified: "kbld: Error:"
examples:
  matches:
    - text: |-
        kbld: Error:
        - Resolving image: the tide is out
      expect: { value: tide is out }
  ignores:
    - 'kapp: Succeeded'
