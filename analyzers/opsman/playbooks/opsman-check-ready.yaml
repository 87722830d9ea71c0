about: Fails while Ops Manager is not ready to deploy.
text: Make Ops Manager check its settings, without deploying.
command: om pre-deploy-check
expect: It lists what is wrong, and fails while anything is.
runOn: om-cli
risk: read-only
source: pivotal-cf/om commands/pre_deploy_check.go
