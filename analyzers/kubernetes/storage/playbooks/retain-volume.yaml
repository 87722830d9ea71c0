about: Keeps a volume's data when its claim is deleted.
optional: [volume]
runOn: cluster
text: Unless you are sure that the data is not needed, set the volume to be retained when its claim is deleted.
command: kubectl patch pv {{volume}} -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
risk: changes
