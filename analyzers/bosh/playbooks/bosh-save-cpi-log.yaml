about: Saves a task's CPI log.
optional: [environment, task]
text: Save the task's CPI log, which has each request to the infrastructure and its answer. It can contain secrets.
command: (umask 077; bosh -e {{environment}} task {{task}} --cpi > task-cpi.log; test -s task-cpi.log)
runOn: bosh-cli
risk: read-only
