about: Ends a fix in vSphere, where only the failed operation itself can confirm it.
runOn: vsphere-client
text: Repeat the operation, or wait for its controller to, and check that its new task succeeds.
risk: read-only
