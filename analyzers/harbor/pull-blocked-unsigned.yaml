format: 1
id: harbor/pull-blocked-unsigned
title: Harbor refuses a pull because the image has no {{signer}} signature
severity: error
confidence: confirmed
match:
  - any: [The image is not signed by, The image is not signed in]
    pattern: The image is not signed (?:by|in) (?<signer>(?i:cosign|notation|notary))
    capture: [$image]
ask: [keyFile, imageByDigest]
explains:
  - kubernetes/image-pull-failing
  - kubernetes/image-pull-unauthorized
  - harbor/pull-blocked-by-policy
subject: Harbor project {{project|or:of unknown name}}
cause: >-
  The project allows only signed images, and Harbor has no {{signer}} signature for this digest. A signature is a
  separate artifact, which docker pull and push do not copy, so images that were brought into an air-gapped site often
  lack it.
steps:
  - text: >-
      For cosign, sign the image by its digest, once you know where it came from. For Notation, use notation sign.
    command: cosign sign --key {{keyFile}} {{imageByDigest}}
    risk: changes
  - use: repeat-operation
source: goharbor/harbor src/server/middleware/contenttrust/contentrust.go; v2.5.0 for the older wording
references:
  - title: Sign artifacts
    url: https://goharbor.io/docs/2.5.0/working-with-projects/working-with-images/sign-images/
examples:
  matches:
    - text: 'Error response from daemon: unknown: The image is not signed by cosign.'
    - text: 'unknown: The image is not signed in Notary.'
  ignores: [The image is signed by cosign.]
