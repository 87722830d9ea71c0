about: Approves the newest waiting certificate request of each node, after you review them.
runOn: cluster
risk: read-only
steps:
  - text: >-
      Save the name of each node's newest waiting request. A kubelet creates a new one every 15 minutes, and uses only
      that.
    command: requests=$(kubectl get csr --sort-by=.metadata.creationTimestamp --no-headers) && echo "$requests" | awk
      '$NF == "Pending" && $3 ~ /kubelet/ && $4 ~ /^system:node:/ { newest[$3 $4] = $1 } END { for (it in newest) print
      newest[it] }' > kubelet-requests.txt && grep . kubelet-requests.txt
    expect: Requests from a bootstrap token are left out. If only those wait, repair the controller manager or the
      platform's approver.
  - text: Check that each comes from one of your nodes and names only its own addresses. Remove any other from the file.
    command: xargs -r kubectl describe csr < kubelet-requests.txt
  - text: Approve those.
    command: xargs -r kubectl certificate approve < kubelet-requests.txt
    risk: changes
