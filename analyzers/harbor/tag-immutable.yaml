format: 1
id: harbor/tag-immutable
title: >-
  Harbor refuses to change {{#tag}}tag {{tag}}{{/tag}}{{^tag}}a tag{{/tag}}, which a rule makes immutable
severity: error
confidence: confirmed
match:
  - all: [configured as immutable]
    pattern: due to '[^']+' configured as immutable|the tag \S+ configured as immutable
    capture: ['due to ''[^'']*:(?<tag>[\w.-]+)''', 'the tag (?<tag>[\w.-]+) configured', $image]
ask: [image, newImage]
about: none
subject: Harbor project {{project|or:of unknown name}}
cause: >-
  A tag immutability rule of the project covers this tag, so it cannot be pushed again or deleted, even by an
  administrator. Tools that copy bundles or signatures write the same tags again when they are repeated, and fail
  on this too.
steps:
  - text: Read the project's rules. The command asks for the password of admin.
    command: curl -fsS -u admin https://{{harbor}}/api/v2.0/projects/{{project}}/immutabletagrules
    risk: read-only
  - route: Use a new tag
    text: Push the image under a tag that is not yet used.
    command: docker tag {{image}} {{newImage}} && docker push {{newImage}}
    risk: changes
  - route: This tag must change
    text: Exclude the tag from the rule, under Policy, Tag Immutability.
    runOn: registry
    risk: changes
    byHand: the rule is a decision of the project's owner.
  - use: repeat-operation
source: goharbor/harbor src/server/middleware/immutable/error.go, src/controller/tag/controller.go
examples:
  matches:
    - text: "unknown: Failed to process request due to 'web:2.4' configured as immutable."
      expect: { tag: '2.4' }
  ignores: [the bucket is configured as immutable]
