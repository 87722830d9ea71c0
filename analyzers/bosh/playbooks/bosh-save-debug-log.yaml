about: Saves a task's debug log.
optional: [environment, task]
text: Save the task's debug log and read up from its last ERROR line. It can contain credentials, so keep it private.
command: (umask 077; bosh -e {{environment}} task {{task}} --debug > task-debug.log; test -s task-debug.log)
runOn: bosh-cli
risk: read-only
source: cloudfoundry/bosh-cli director/task_client_request.go (bosh exits non-zero for a failed task, so the file is tested)
