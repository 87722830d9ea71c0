format: 1
id: harbor/scanner-database-unavailable
title: Harbor's scanner Trivy has no vulnerability database
severity: error
match:
  - any:
      - failed to download vulnerability DB
      - cannot be specified on the first run
      - The first run cannot skip downloading
    near:
      any: [running trivy, /home/scanner/, trivy-adapter]
      before: 8
      after: 3
about: none
explains: [harbor/pull-blocked-by-scan, kubernetes/registry-unreachable]
subject: Harbor
cause: >-
  Trivy fetches its database from the internet before a scan, unless it is told to skip updates, and then it must
  be given a copy. It has no usable one, so every scan ends in Error. A project that prevents vulnerable images
  also blocks all that are not scanned.
steps:
  - text: Fetch the database.
    command: trivy image --download-db-only --cache-dir trivy-cache
    runOn: online-machine
    risk: read-only
  - text: >-
      Copy trivy-cache/db to /home/scanner/.cache/trivy/db of the scanner, owned by user 10000, and repeat that
      regularly. Under trivy, set skip_update and offline_scan in harbor.yml, or skipUpdate and offlineScan in the
      values. With internet access, set the scanner's proxy instead.
    runOn: registry
    risk: changes
    byHand: the files must be brought to the site.
  - use: harbor-apply-settings
  - text: Scan an image, and check that it gets a report.
    runOn: registry
    risk: read-only
source: >-
  goharbor/harbor make/harbor.yml.tmpl; aquasecurity/trivy pkg/db/db.go. Unverified: "running trivy" and "The
  first run cannot skip downloading"
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [ERROR] [/pkg/scan/job.go:294]: check scan report: running trivy wrapper: running
        trivy: exit status 1: FATAL init error: DB error: failed to download vulnerability DB: Get "https://ghcr.io/v2/":
        dial tcp: i/o timeout
  ignores: ['ci: FATAL init error: DB error: failed to download vulnerability DB']
