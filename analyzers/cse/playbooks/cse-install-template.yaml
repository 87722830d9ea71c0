about: Installs a template, and restarts the CSE server so that it offers it.
optional: [configFile, revision, templateName]
runOn: cse-server
steps:
  - text: Install the template. This builds a temporary VM, which needs access to the package repositories.
    command: cse template install {{templateName}} {{revision}} -c {{configFile}}
    risk: changes
  - text: Restart CSE, which reads the templates only at startup. Operations in progress are interrupted.
    command: systemctl restart cse
    risk: disruptive
source: vmware/container-service-extension, its guide to templates
