about: A key or certificate cannot be read, or the two are not a pair.
strength: exact
priority: 87
any:
  - private key does not match public key
  - failed to find any PEM data
  - key values mismatch
  - failed to parse private key
  - no start line
  - does not contain any valid RSA or ECDSA
  - 'x509: malformed certificate'
  - keystore password was incorrect
  - Keystore was tampered with
target: path
meaning: A certificate or key is empty, is not in the expected form, or does not belong with the other.
steps:
  - text: Give the program the certificate and its own key again, as PEM text that is encoded once.
    runOn: source
    risk: changes
    byHand: only their owner has the right pair.
examples: ['failed to load the server key pair: tls: private key does not match public key']
