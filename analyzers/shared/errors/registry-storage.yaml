about: An image registry cannot use the storage behind it.
strength: exact
priority: 61
patterns:
  - '"DriverName": ?"(?<driver>\w+)"'
  - '(?:^|[ "])(?<driver>s3aws): \w'
capture: ['"DriverName": ?"(?<driver>\w+)"', '(?<driver>s3aws): ']
title: the registry's storage backend{{#driver}} ({{driver}}){{/driver}} fails
meaning: >-
  The registry accepted the request, and the bucket or volume in which it keeps images returned an error. The client is
  told no more; the registry's own log has the storage's answer.
steps:
  - text: Read err.detail in the registry's log at that time. Repair that storage, or the registry's settings for it.
    runOn: registry
    risk: changes
    byHand: the client is not told the reason.
examples:
  - text: 'cannot put the layer: 500 Internal Server Error {"detail":{"DriverName":"azure","Enclosed":{}}}'
    title: (azure) fails
  - text: 'cannot commit the upload: s3aws: SerializationError: failed to decode the answer'
    title: (s3aws) fails
