about: Creates a pull secret from a Docker config file.
takes: [secret]
optional: [namespace, dockerConfigFile]
text: >-
  Create the pull secret from the Docker config file of an account that can pull the image. The file must contain that
  login itself, and no others.
command: kubectl create secret generic {{secret}} -n {{namespace}} --type=kubernetes.io/dockerconfigjson
  --from-file=.dockerconfigjson={{dockerConfigFile}}
runOn: cluster
risk: changes
