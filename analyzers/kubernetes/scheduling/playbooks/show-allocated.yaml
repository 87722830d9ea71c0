about: Shows how much of each node its pods request.
runOn: cluster
text: See how much of each node is requested.
command: kubectl describe nodes | grep -E -A 12 '^(Name|Allocatable|Allocated resources):'
risk: read-only
