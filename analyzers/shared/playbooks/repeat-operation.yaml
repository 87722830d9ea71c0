about: Ends a repair that only the failed command or operation can test.
text: Repeat what failed, and check that it now gets past this point.
runOn: same-place
risk: read-only
