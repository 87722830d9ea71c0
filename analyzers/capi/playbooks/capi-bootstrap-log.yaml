about: Shows how the bootstrap of a new VM ended.
runOn: new-vm
text: Read how bootstrap ended. Join tokens are masked.
command: sudo tail -n 60 /var/log/cloud-init-output.log | sed -E 's/([a-z0-9]{6})\.[a-z0-9]{16}/\1.MASKED/g'
risk: read-only
expect: The last error of kubeadm names the cause. The file can contain a join token, so keep it private.
