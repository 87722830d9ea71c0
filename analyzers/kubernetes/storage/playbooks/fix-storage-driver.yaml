about: The general step for fixing whatever a storage driver reports.
runOn: cluster
text: Fix what the driver or the storage system reports.
risk: changes
byHand: this is a symptom, and the fix depends on its cause.
