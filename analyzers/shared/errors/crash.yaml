about: A program reaches a state that its code does not handle.
strength: exact
priority: 64
any:
  - nil pointer dereference
  - NullPointerException
  - index out of range
  - assignment to entry in nil map
  - concurrent map
  - slice bounds out of range
  - 'interface conversion:'
  - Segmentation fault
  - NullReferenceException
  - Cannot read properties of
  - "'NoneType' object"
  - for nil:NilClass
  - StackOverflowError
title: the program crashes with "{{innermost}}"
meaning: >-
  This is a bug in the program. A setting or field that it expects, and that is missing, often triggers it; the top of
  the stack trace shows where.
steps:
  - text: >-
      Look for this trace in the vendor's known issues, and upgrade. Until then, undo the last change to its settings or
      input.
    runOn: source
    risk: changes
    byHand: only its vendor can fix the code.
examples:
  - |-
    panic: runtime error: invalid memory address or nil pointer dereference
    [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x12ab]

    goroutine 1 [running]:
    main.run(0x0)
    	/src/main.go:40 +0x1d
