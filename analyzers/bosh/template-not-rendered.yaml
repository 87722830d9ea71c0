format: 1
id: bosh/template-not-rendered
title: 'A job template cannot be rendered{{#property}}: property {{property}} is not set{{/property}}'
severity: error
confidence: confirmed
match:
  - all: [Error filling in template]
    unless: [Client redirect-uri is invalid]
    capture:
      - template [`']+(?<template>[^']+)'
      - Can't find property [`']+\[?\\?"?(?<property>[\w.-]+)
      - '\(line \d+: (?<detail>[^\n]{1,160})\)'
      - $guid
    near:
      before: 200
      after: 0
      capture: [$context, $task-above, "(?s).*templates for job '(?<job>[^']+)'"]
  - all: [Unable to render instance groups for deployment]
    unless: [Client redirect-uri is invalid, from config server]
    near: { before: 0, after: 6, unless: [Error filling in template, from config server] }
    capture: [$guid]
  - any:
      - Can't find property '[
      - Can't find property `[
      - Unable to render jobs for
      - Unable to render templates for job
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director could not fill in {{#template}}{{template}}{{/template}}{{^template}}the job
  templates{{/template}}{{#job}} of job {{job}}{{/job}}, so it stopped before changing any VM. {{#property}}The job
  needs the property {{property}}, which the manifest does not set.{{/property}}{{^property}}{{#detail}}The template
  says: {{detail}}. {{/detail}}Usually a property or link that the job needs is missing, or has a value that it
  rejects.{{/property}} A new release version often adds or renames properties.
steps:
  - { use: bosh-read-task, expect: 'Each error names a job, a template and a line.' }
  - use: bosh-change-manifest
    text: Set or correct {{property|or:the properties named}}. The job's spec file in the release lists what it accepts.
  - use: bosh-check-task
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/jobs/update_deployment.rb; the first CLI's and older
  Directors' wordings are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unable to render instance groups for deployment. Errors are:
          - Unable to render jobs for instance group 'api'. Errors are:
            - Unable to render templates for job 'billing'. Errors are:
              - Error filling in template 'config.yml.erb' (line 12: Can't find property '["billing.port"]')
      expect: { property: billing.port, job: billing }
    - text: 'Error: Unable to render instance groups for deployment. Errors are:'
    - text: Can't find property '["queue.user"]'
  ignores:
    - 'Task 731 | 09:14:20 | Preparing deployment: Rendering templates (00:00:02)'
