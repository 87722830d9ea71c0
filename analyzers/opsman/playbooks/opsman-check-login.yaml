about: Fails unless om logs in to Ops Manager.
text: Check that om can log in.
command: om products
expect: The uploaded, staged and deployed products.
runOn: om-cli
risk: read-only
