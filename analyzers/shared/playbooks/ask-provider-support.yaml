about: The general step for any change to a control plane that a cloud provider runs.
text: Ask the provider's support to repair the control plane.
runOn: vendor-support
risk: disruptive
byHand: only the provider can reach it.
