about: Fails while a claim is not bound.
optional: [claim, namespace]
runOn: cluster
steps:
  - if: claim
    text: Check that the claim binds. Retries can be five minutes apart.
    command: kubectl wait -n {{namespace}} --for='jsonpath={.status.phase}=Bound' pvc/{{claim}} --timeout=6m
    risk: read-only
  - unless: claim
    text: Check that the claims bind. Retries can be five minutes apart.
    command: kubectl wait -A --for='jsonpath={.status.phase}=Bound' pvc --all --timeout=6m
    risk: read-only
    expect: A claim that no pod uses can correctly stay Pending.
