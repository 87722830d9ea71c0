about: Shows the CSE server's latest errors.
runOn: cse-server
text: >-
  Read the server's latest errors, as the user that runs it. Keep them private. They can contain secrets, such as join
  tokens.
command: grep -h -A 20 ERROR ~/.cse-logs/cse-server-debug.log | tail -n 80
risk: read-only
