about: 'Is part of normal work: a request that its caller cancelled, or a write that lost a race and is tried again.'
strength: harmless
priority: 100
any:
  - context canceled
  - the object has been modified
  - use of closed network connection
  - 'http: Server closed'
  - too old resource version
  - operation was canceled
  - watch chan error
  - very short watch
  - client disconnected
  - 'http2: stream closed'
  - required revision has been compacted
  - Throttling request
  - client-side throttling
  - gateway must have at least one server # Istio tests its webhook with this
patterns: [(?i)\bdeprecated\b]
unless: [no longer supported, was removed]
examples:
  - 'Operation cannot be fulfilled on pods "web-0": the object has been modified; please apply your changes to the
    latest version and try again'
  - 'failed to list pods: context canceled'
