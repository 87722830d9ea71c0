format: 1
id: carvel/values-file-annotated
title: A values file has ytt annotations where plain YAML is required
severity: error
confidence: confirmed
match:
  - any: [Expected to not find annotations inside data values file, 'Expected to be plain YAML, having no annotations']
explains: [$tool-symptoms]
ask: [valuesFile]
lookUp:
  secret: only(self.spec['values'].map(it, it.secretRef.name))
subject: The Carvel application or package
cause: >-
  ytt reads a package's values, and any file given with --data-values-file, as plain YAML. These values have lines
  that start with #@, such as #@data/values, so nothing is rendered.
steps:
  - text: Remove the annotation-only lines from the values file. The old file is kept beside it.
    command: >-
      (umask 077; f={{valuesFile}}.$(date +%s).before; cp {{valuesFile}} "$f" && grep -Ev '^[[:space:]]*#@
      ?(data/values|overlay/match|load\()' "$f" > {{valuesFile}})
    runOn: source
    risk: changes
  - text: >-
      Check that no annotation is left. Replace any #@ expression that this prints with its value.
    command: >-
      test -r {{valuesFile}} && ! grep -n '#@' {{valuesFile}}
    runOn: source
    risk: read-only
  - if: appType
    use: set-secret-key
    with: { secretFile: valuesFile, secretNamespace: appNamespace }
    text: >-
      Give the package the corrected file, under the key that its Secret has now. It is then deployed again, which can
      restart its pods.
  - { use: await-package, if: appType }
source: >-
  carvel-dev/ytt pkg/cmd/template/cmd_data_values_file_test.go;
  https://github.com/vmware-tanzu/community-edition/pull/2492
examples:
  matches:
    - text: "ytt: Error: Checking data values file 'shop.yml': Expected to be plain YAML, having no annotations"
    - text: "Checking data values file 'shop.yml': Expected to not find annotations inside data values file"
  ignores:
    - '#@data/values'
