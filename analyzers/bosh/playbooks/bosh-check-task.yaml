about: Fails unless a deployment's last deploy, and each operation on it since, succeeded.
optional: [environment, deployment, guid]
runOn: bosh-cli
text: >-
  Check the last deploy of {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the
  deployment}}{{/guid}}, and what ran on it since.
command: >-
  bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} tasks
  --recent=30 --column=state --column=description --column=result | awk -F '\t' '$1 !~ /^[a-z]/ || seen[$2]++ { next }
  { print; n++ } $1 !~ /^done/ || $3 ~ /[1-9][0-9]* errored/ { bad = 1 } $2 ~ /^(create|delete) deployment/ { exit }
  END { exit bad || !n }'
risk: read-only
expect: It prints the newest task of each operation, and fails unless all are done with no errand in error.
source: >-
  cloudfoundry/bosh-cli cmd/tasks.go (newest first); cloudfoundry/bosh api/controllers/tasks_controller.rb (ssh and logs
  are left out) and errand/result_set.rb (the task of a failed errand is done too)
