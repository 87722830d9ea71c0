about: Changes an object in the repository from which Argo CD or Flux applies it.
takes: [ownerKind, owner]
text: >-
  The {{ownerKind}} {{owner}} applies it, and would undo a patch. So make the change in its repository, and let it sync.
  Pods whose template changes are replaced.
runOn: source
risk: disruptive
byHand: the bundle does not contain the repository.
