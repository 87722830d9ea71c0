about: Fails unless vCenter shows every Supervisor as running and ready.
runOn: govc-cli
text: Check that the Supervisor is running and ready. vCenter can take 15 minutes to try again.
command: out=$(govc namespace.cluster.ls -l) && test -n "$out" && ! printf '%s\n' "$out" | grep -vE 'RUNNING +READY'
risk: read-only
expect: It prints nothing.
source: vmware/govmomi cli/namespace/cluster/ls.go
