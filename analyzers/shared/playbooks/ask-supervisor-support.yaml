about: The general step for any change on the control plane VMs of a Supervisor.
text: Ask Broadcom's support to make the repair, and send them the Supervisor's support bundle.
runOn: vendor-support
risk: disruptive
byHand: vCenter manages the Supervisor's VMs, and changes to them are supported only under Broadcom's guidance.
