format: 1
id: cert-manager/acme-rate-limited
title: 'The ACME authority refuses more certificates for now: a rate limit is reached'
severity: error
confidence: confirmed
match:
  - all: ['urn:ietf:params:acme:error:rateLimited']
    capture: ['rateLimited: (?<detail>[^\n]{1,240})']
explains: [cert-manager/certificate-not-issued]
reach: cluster
subject: An ACME order
cause: >-
  Too many orders or failed validations were made for these names{{#detail}} ({{detail}}){{/detail}}. Usually the
  certificate's Secret is deleted at each deployment, or two Certificates write to one Secret and keep reissuing.
steps:
  - text: Look for Certificates that share a Secret or are reissued often.
    command: kubectl get certificates.cert-manager.io -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,SECRET:.spec.secretName,REVISION:.status.revision
    risk: read-only
  - text: >-
      Stop the reissuing, and wait until the time that the message gives. Use the authority's staging server for tests.
    risk: changes
    byHand: you can only wait for the limit to reset.
  - use: await-certificates
source: cert-manager/cert-manager third_party/forked/acme/types_test.go
examples:
  matches:
    - text: >-
        Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued
        for this exact set of domains
  ignores: ['400 urn:ietf:params:acme:error:badNonce']
