format: 1
id: kubernetes/conformance-tests-failed
title: '{{failed}} of the Kubernetes end-to-end tests failed{{#test}}, such as "{{test}}"{{/test}}'
severity: error
match:
  - all: [' Passed | ', ' Failed | ']
    pattern: FAIL!\S* -- \S*?\d+ Passed\S* \| \S*?(?<failed>[1-9]\d*) Failed
    near:
      before: 40
      after: 0
      capture: ['\[(?:Fail|FAIL)\]\S* (?<test>\[sig-[^\n]{1,119}\S)']
    from: e2e
about: none
subject: The conformance run
cause: >-
  The test suite ran to its end, and {{failed}} of its tests failed. Each failure has its reason in e2e.log. Some tests
  need two or more nodes that accept pods, and fail on a smaller cluster that is otherwise healthy.
steps:
  - text: Read the reason for each failure.
    command: sonobuoy results {{archive}} --plugin e2e --mode detailed | jq -r 'select(.status == "failed") | .name, .details.failure'
    runOn: workstation
    risk: read-only
  - text: Fix those causes, and run the failed tests again.
    risk: changes
    byHand: each test fails for its own reason.
ask: [archive]
source: onsi/ginkgo reporters/default_reporter.go; vmware-tanzu/sonobuoy site/content/docs/main/results.md
examples:
  matches:
    - files:
        plugins/e2e/results/global/e2e.log: |
          [Fail] [sig-network] DNS [It] should provide DNS for the cluster
          Ran 20 of 5000 Specs in 700.1 seconds
          FAIL! -- 18 Passed | 2 Failed | 0 Pending | 4980 Skipped
      expect:
        title: 2 of the Kubernetes end-to-end tests failed, such as "[sig-network] DNS
  ignores:
    - files:
        plugins/e2e/results/global/e2e.log: |
          SUCCESS! -- 20 Passed | 0 Failed | 0 Pending | 4980 Skipped
