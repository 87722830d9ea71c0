format: 1
id: carvel/comment-not-allowed
title: 'A ytt template has a plain # comment'
severity: error
confidence: confirmed
match:
  - any: [Unrecognized comment type, Non-ytt comment, Unknown comment syntax, Expected ytt-formatted string]
explains: [$tool-symptoms]
subject: The Carvel application or package
cause: >-
  In a template, ytt takes #@ as code and #! as a comment, and refuses a plain # in case it is a mistyped annotation.
steps:
  - text: 'Start the comment with #!, or pass the file as plain YAML with --data-values-file.'
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: check-ytt
source: >-
  carvel-dev/ytt pkg/template/meta.go, and earlier releases for "Unknown comment syntax". Unverified: "Unrecognized
  comment type", "Non-ytt comment"
references: [{ title: Questions about ytt, url: 'https://carvel.dev/ytt/docs/latest/faq/' }]
examples:
  matches:
    - text: >-
        ytt: Error: Unknown comment syntax at line values.yml:3: ' replicas': Unrecognized comment type (expected '#@'
        or '#!')
    - text: >-
        ytt: Error: Failed to parse line 3: '# replicas': Expected ytt-formatted string (use '#@' for annotations or
        code, '#!' for comments)
  ignores:
    - '#! replicas'
