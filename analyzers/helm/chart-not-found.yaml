format: 1
id: helm/chart-not-found
title: Helm cannot find {{what}}
severity: error
confidence: confirmed
match:
  - all: missing in charts/ directory
    set:
      what: the dependencies of the chart in its charts/ directory
  - any: [is not a valid chart repository, no cached repo found]
    unless: [x509]
    set:
      what: the index of the chart repository
  - all: no chart name found
    set:
      what: a chart of that name in the repository's index
      misnamed: 'yes'
  - all: no chart version found
    set:
      what: that version of the chart in the repository's index
  - all: ['Error: ', not found]
    pattern: 'Error: (?:\w+ FAILED: )?(?:repo \S+ not found|chart "[^"]+" (?:version \S+ )?not found in)'
    set:
      what: that repository, chart or version
about: none
ask: [repository, repositoryUrl]
subject: The chart
cause: >-
  Helm cannot find {{what}}. {{#misnamed}}It has read the index, which lists no such chart in any version. The name is wrong:
  beside a repository's URL it must be the bare name, with no "repository/" before it. Or the chart is newer than the cached
  index, or was never copied to this mirror.{{/misnamed}}{{^misnamed}}The repository was not added for this user, has moved or
  cannot be reached, its cached index is stale, or the dependencies were never fetched (helm dependency build). An air-gapped
  site needs a mirror or the packaged chart.{{/misnamed}}
steps:
  - text: See which repositories are known.
    command: helm repo list
    runOn: same-place
    risk: read-only
  - route: The repository is known
    text: Fetch its index again.
    command: helm repo update
    runOn: same-place
    risk: changes
  - route: The repository is known
    if: misnamed
    text: List its charts, and correct the name where the chart is asked for.
    command: helm search repo
    runOn: same-place
    risk: read-only
  - route: The repository is not listed
    text: Add it, or the mirror of an air-gapped site.
    command: helm repo add {{repository}} {{repositoryUrl}}
    runOn: same-place
    risk: changes
  - route: Dependencies are missing
    text: Fetch them into the chart's folder.
    command: helm dependency build {{chart}}
    runOn: same-place
    risk: changes
  - text: Check that Helm finds the chart and its dependencies.
    command: helm template {{chart}} > /dev/null
    runOn: same-place
    risk: read-only
    expect: An error about a value means that the chart was found.
source: helm/helm pkg/action/install.go, pkg/downloader and pkg/repo
examples:
  matches:
    - text: 'Error: found in Chart.yaml, but missing in charts/ directory: redis'
    - text: 'Error: INSTALLATION FAILED: repo shop not found'
    - text: >-
        Error: chart "shop/till" matching 1.4.0 not found in shop index. (try 'helm repo update'): no chart name found
      expect: { cause: must be the bare name }
  ignores: ['Error: release: not found']
