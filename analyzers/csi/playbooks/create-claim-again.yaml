about: Asks to replace a pending claim. The rule's `text` says what to change.
runOn: source
text: Delete the claim and create it again. It is Pending, so it has no data.
risk: changes
byHand: a claim cannot be changed, and its manifest is not in the bundle.
