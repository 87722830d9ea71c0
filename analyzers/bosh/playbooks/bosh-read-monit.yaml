about: Shows the state of an instance's processes, and monit's log.
optional: [environment, deployment, guid, instance]
text: See what monit reports for each process, and what it tried.
command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh {{instance}} -c 'sudo /var/vcap/bosh/bin/monit summary; sudo tail -n 60 /var/vcap/monit/monit.log'
runOn: bosh-cli
risk: read-only
