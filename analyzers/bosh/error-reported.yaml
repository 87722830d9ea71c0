format: 1
id: bosh/error-reported
title: The BOSH Director reports
severity: error
confidence: likely
match:
  - any:
      - 'Error 100: '
      - 'Error 450001: '
      - 'Error 450002: '
      - 'Error 400007: '
      - Error 140
      - Error 130
      - Error 150
      - Error 160
      - Error 190
      - Error 120
      - Error 300
      - Error 400
      - Error 500
      - Error 800
    pattern: '(?m)^\s*Error (?:100|[1-9]\d0\d\d|[1-5]\d00\d\d): (?<reason>[^\n]{1,})'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above, $task-above] }
  - all: [Director responded with non-successful status code]
    pattern: '"code":\d+,"description":"(?<reason>[^\n]{1,}?)(?:"\}|$)'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above, $task-above] }
wraps: reason
key: [deployment, guid]
about: none
fallback: true
symptom: true
priority: -35
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director refused or failed the request. The debug log of its task, if one was started, shows what caused it.
steps:
  - unless: task
    text: Find the task.
    command: bosh -e {{environment}} tasks --recent=10
    risk: read-only
  - use: bosh-save-debug-log
  - text: Fix what it reports.
    runOn: bosh-config
    risk: changes
    byHand: Bundlescope does not know this error of the Director.
    forUnknownError: true
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-cli director/client_request.go; https://github.com/cloudfoundry/bosh/issues/811. Unverified: the
  error numbers other than 100
examples:
  matches:
    - text: 'Error 140012: Invalid lifecycle for the tide job'
      expect: { value: tide job }
  ignores:
    - 'Error 400: Bad request'
    - 'Error 1045: Access denied'
