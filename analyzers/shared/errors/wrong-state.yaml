about: An object is in a state in which the request is not allowed.
strength: exact
priority: 62
any:
  - InvalidPowerState
  - IncorrectState
  - in the current state
  - invalid state to
  - in an invalid state
  - is already attached
  - is already mounted
  - is already powered
meaning: >-
  The request was understood, and refused because of the state that the object is in. Often it is already in the state
  that is asked for, or another user of it or an earlier operation has not released it.
steps:
  - text: Look up the object's state, and what keeps it in that state. Let that end, or undo it, and repeat the request.
    runOn: other-system
    risk: changes
    byHand: forcing an object out of its state can damage its data.
examples:
  - 'cannot grow the disk: The attempted operation cannot be performed in the current state (Powered on).'
  - 'cannot attach disk d-7: status 500 Internal Server Error: d-7 is already attached to east'
