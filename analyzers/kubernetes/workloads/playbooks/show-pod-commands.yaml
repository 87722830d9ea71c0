about: Shows what a pod's containers run, and as which user.
optional: [namespace, pod]
runOn: cluster
text: Show its images, commands and security settings.
command: >-
  kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.securityContext}{"\n"}{range
  .spec.containers[*]}{.name}{" "}{.image}{" "}{.command}{" "}{.securityContext}{"\n"}{end}'
risk: read-only
