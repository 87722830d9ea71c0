about: Shows the certificate that vCenter serves.
optional: [server]
runOn: node-shell
text: Get the certificate that vCenter serves, and ask its administrator to confirm the thumbprint.
command: >-
  openssl s_client -connect {{server}}:443 < /dev/null 2> /dev/null | openssl x509 -noout -issuer -dates -fingerprint
  -sha1
risk: read-only
