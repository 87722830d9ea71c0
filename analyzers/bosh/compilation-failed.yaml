format: 1
id: bosh/compilation-failed
title: '{{#package}}Package {{package}}{{/package}}{{^package}}A package{{/package}} failed to compile'
severity: error
confidence: likely
match:
  - all: [Running packaging script]
    capture:
      - Compiling package (?<package>[\w.+-]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - all: [Compiling package, Command exited with]
    unless: [Shelling out to tar]
    near: { before: 200, after: 0, capture: [$context] }
  - all: [Compile Package Failure]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The packaging script of {{package|or:a package}} exited with an error on the compilation VM. Common reasons are a
  stemcell line that the release does not support, a script that downloads from the internet at an air-gapped site, and
  a compilation VM with too little memory or disk. The end of the script's stderr shows which.
steps:
  - use: bosh-read-task
  - use: bosh-list-stemcells
    expect: Compare them with those that the release supports.
  - route: Use a compiled release
    use: bosh-upload-release
    text: Get the release compiled for this stemcell, which needs no compilation and no download.
  - route: Make it compile
    text: Use a supported stemcell, or give the compilation VMs a larger VM type.
    runOn: bosh-config
    risk: changes
    byHand: only the script's output shows which.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-agent agent/compiler/concrete_compiler.go and agent/action/compile_package.go; the first
  CLI's and older Directors' wordings are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Action Failed get_task: Task 41be result: Compiling package libpq: Running packaging script: Running packaging script: Command exited with 2; Stdout: , Stderr: make: *** [all] Error 2
      expect: { package: libpq }
    - text: 'Error 450001: Compile Package Failure (exit code: 2)'
  ignores:
    - 'Task 731 | 09:14:20 | Compiling packages: libpq/8a41c0 (00:01:02)'
