about: Shows the end of an agent's log.
optional: [environment, deployment, guid, instance]
text: Read the end of the agent's log. It can contain settings, so keep it private.
command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh {{instance}} -c 'sudo tail -n 200 /var/vcap/bosh/log/current'
runOn: bosh-cli
risk: read-only
