format: 1
id: carvel/template-value-undefined
title: A ytt template uses a name or data value that is not defined
severity: error
confidence: confirmed
match:
  - any:
      - struct has no .
      - NoneType has no .
      - 'undefined: '
    pattern: '(?:has no \.|- undefined: )(?<name>\w+)'
    near:
      before: 8
      after: 0
      any: ['ytt: Error']
explains: [$tool-symptoms]
subject: The Carvel application or package
cause: >-
  The template refers to {{name}}, which nothing defines. The values file was not included or lacks its #@data/values
  header, the key is misspelt, or a load statement is missing.
steps:
  - text: Define {{name}} in the schema or data values, or load the module that has it.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: check-ytt
source: >-
  carvel-dev/ytt pkg/template/compiled_template_error.go, pkg/yamltemplate/filetests. Unverified: "struct has no ."
examples:
  matches:
    - text: |-
        ytt: Error:
        - struct has no .replicas field or method
            in <toplevel>
      expect: { value: replicas }
  ignores:
    - 'main.go:4: undefined: data'
