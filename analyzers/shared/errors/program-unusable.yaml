about: A program or a library cannot be loaded.
strength: exact
priority: 74
any:
  - exec format error
  - executable file not found
  - command not found
  - error while loading shared libraries
  - ModuleNotFoundError
  - No module named
  - ClassNotFoundException
  - NoClassDefFoundError
  - Cannot find module
  - cannot load such file
  - cannot open shared object file
  - Could not find or load main class
  - Unable to access jarfile
capture: [(?<architecture>exec format error)]
meaning: >-
  {{#architecture}}The program is built for another processor, or is a script with no #!
  line.{{/architecture}}{{^architecture}}A program or library that is needed is not installed where it is looked
  for.{{/architecture}}
steps:
  - text: Use an image or package that has it and is built for this processor, or correct the command.
    runOn: source
    risk: changes
    byHand: only its vendor can build it again.
examples: ["ModuleNotFoundError: No module named 'psycopg2'", 'exec /app/server: exec format error']
