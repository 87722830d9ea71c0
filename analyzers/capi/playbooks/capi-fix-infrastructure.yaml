about: Asks to fix whatever the steps before it have shown.
runOn: infrastructure
text: Fix what these show.
risk: changes
byHand: the fix depends on what the steps above show.
