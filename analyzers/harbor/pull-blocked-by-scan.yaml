format: 1
id: harbor/pull-blocked-by-scan
title: Harbor refuses a pull because the image {{fault}}
severity: error
confidence: confirmed
match:
  - all: [cannot be pulled due to configured policy]
    pattern: current image with \d+ vulnerabilit
    capture: ['severity of \\*"(?<level>\w+)', $image]
    set: { fault: has vulnerabilities, found: 'yes' }
  - all: [vulnerability scanning cannot be pulled due to configured policy]
    capture: ['severity of \\*"(?<level>\w+)', $image]
    set: { fault: has no finished scan }
key: [fault]
explains:
  - kubernetes/image-pull-failing
  - kubernetes/image-pull-unauthorized
  - harbor/pull-blocked-by-policy
subject: Harbor project {{project|or:of unknown name}}
cause: >-
  The project prevents vulnerable images from running{{#level}}, from severity {{level}} up{{/level}}. {{#found}}An
  update of the scanner's database can block an image that was pulled yesterday. Running pods keep running, but cannot
  start on a node that lacks the image.{{/found}}{{^found}}It also blocks an image that was never scanned, or whose scan
  failed or still runs. A scanner that is broken therefore blocks every new image.{{/found}} The pull secret is not the
  cause.
steps:
  - text: Read the project's policy and its allowlist. Each curl asks for the password of admin.
    command: curl -fsS -u admin https://{{harbor}}/api/v2.0/projects/{{project}}
    risk: read-only
  - unless: found
    text: Scan the image, and wait until that ends. Write each slash in the repository's name as %252F.
    command: >-
      curl -fsS -u admin -X POST https://{{harbor}}/api/v2.0/projects/{{project}}/repositories/{{repository}}/artifacts/{{reference}}/scan
    risk: changes
  - if: found
    text: Use a build that is patched, or get the CVEs that you accept added to the project's allowlist.
    runOn: registry
    risk: changes
    byHand: accepting a vulnerability is a decision of the project's owner.
  - use: repeat-operation
source: goharbor/harbor src/server/middleware/vulnerable/vulnerable.go
examples:
  matches:
    - text: >-
        unknown: current image with 12 vulnerabilities cannot be pulled due to configured policy in 'Prevent images
        with vulnerability severity of "High" or higher from running.' To continue with pull, please contact your
        project administrator
      expect: { level: High }
    - text: >-
        current image with "Error" status of vulnerability scanning cannot be pulled due to configured policy
        in 'Prevent images with vulnerability severity of "Low" or higher from running.'
  ignores: [scan of current image finished with 0 vulnerabilities]
