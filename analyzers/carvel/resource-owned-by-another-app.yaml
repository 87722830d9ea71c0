format: 1
id: carvel/resource-owned-by-another-app
title: '{{resource|or:A resource}} belongs to another kapp application'
severity: error
confidence: confirmed
match:
  - all: [is already associated with a]
    pattern: is already associated with a (?:different )?(?:app|label)
    capture: "Resource '(?<resource>[a-z]+/[\\w.:-]+) "
explains: [$package-symptoms]
subject: Package {{app|or:of unknown name}}
cause: >-
  Two applications contain {{resource|or:the same resource}}, and kapp will not take it from the one whose label it has.
  The package is installed twice, two packages both create it, or an earlier installation left it behind.
steps:
  - use: package-errors
  - text: List the applications, to find the other owner.
    command: kapp list -A
    risk: read-only
  - text: >-
      Back up the resource, with any data that it contains. Keep the resource in one of them only. Note that kapp
      deletes what is dropped from its owner, and deleting a namespace or CRD deletes its contents.
    risk: destructive
    byHand: only you know which of the two should keep it.
  - use: await-package
source: carvel-dev/kapp pkg/kapp/resources/labeled_resources.go
references: [{ title: Questions about kapp, url: 'https://carvel.dev/kapp/docs/latest/faq/' }]
examples:
  matches:
    - text: |-
        kapp: Error: Ownership errors:
        - Resource 'namespace/edge (v1) cluster' is already associated with a different app 'dns.app'
      expect: { resource: namespace/edge }
  ignores:
    - The address is already associated with an instance
