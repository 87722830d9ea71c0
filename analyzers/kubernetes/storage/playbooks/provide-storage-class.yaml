about: Says how to provide a missing storage class.
runOn: cluster
text: >-
  Install the class under that name. On VKS, assign its storage policy to the vSphere Namespace instead. The claim is
  then retried.
risk: changes
byHand: its provisioner and parameters depend on the storage.
