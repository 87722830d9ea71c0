about: Lets an organization read a catalog.
optional: [catalog, organization]
runOn: vcd-cli
text: As the catalog's owner, let the organization read it, with all its contents.
command: vcd catalog acl add {{catalog}} org:{{organization}}:ReadOnly
risk: changes
source: vmware/vcd-cli vcd_cli/catalog.py
