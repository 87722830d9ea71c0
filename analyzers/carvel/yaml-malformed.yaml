format: 1
id: carvel/yaml-malformed
title: A template or values file is not valid YAML
severity: error
confidence: confirmed
match:
  - any: [Unmarshaling YAML template, Extracting data value from file, Deserializing YAML]
    near:
      before: 2
      after: 3
      pattern: 'yaml: (?<detail>[^\n]{1,120})'
explains: [$tool-symptoms]
subject: The Carvel application or package
cause: >-
  ytt cannot parse the file: {{detail}}. Wrong indentation, a tab or an unquoted special character are the usual
  reasons; for a package, look at the values Secret and overlays first.
steps:
  - text: Correct the file at, or just above, that line.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: check-ytt
source: carvel-dev/ytt pkg/workspace/template_loader.go, pkg/cmd/template/data_values_flags.go
examples:
  matches:
    - text: >-
        ytt: Error: Unmarshaling YAML template 'values.yml': yaml: line 7: mapping values are not allowed in this
        context
      expect: { value: line 7 }
  ignores: [Unmarshaling YAML template values.yml]
