format: 1
id: csi/config-invalid
title: The CSI driver's configuration is empty, incomplete or cannot be parsed
severity: error
confidence: confirmed
match:
  - any:
      - empty subsection name
      - expected section header
      - unquoted '\' must be followed by
      - unknown escape sequence
      - string not terminated
      - can't store data at section
      - expected EOL, EOF, or comment
      - illegal character U+
    pattern: (?i)vsphere|csi|failed to (?:run the driver|(?:read|parse) config)|reading config file
    unless: [could not init cloud provider]
  - any:
      - no Virtual Center hosts defined
      - does not have the VirtualCenter IP address specified
      - vcConfig.User is empty
      - vcConfig.Password is empty
      - cluster id must not exceed 64 characters
      - no vSphere CSI driver config file given
      - no Supervisor Cluster endpoint defined
      - invalid value for Permissions under NetPermission
    unless: [could not init cloud provider]
  - all: [csi-vsphere.conf]
    any: [no such file or directory, is a directory]
  # Old drivers print only the parser's position and message, so the writer or the wrapper must identify them.
  - any: &syntax [must be followed by new line, unknown escape sequence, string not terminated]
    pattern: '\b\d+:\d+: '
    from: vsphere-csi|vsphere-syncer
  - all: [grpc failed]
    any: *syntax
    pattern: '\b\d+:\d+: '
    confidence: likely
explains: [$vcenter-wrappers, csi/driver-not-starting]
subject: The vSphere CSI driver
cause: >-
  The driver cannot use csi-vsphere.conf from the Secret vsphere-config-secret, and the message says what is wrong. The
  file must be under that key, name a vCenter, a user and a password, and follow the INI syntax: values belong in double
  quotes, with backslashes and quotes escaped.
steps:
  - use: vsphere-csi-log
  - use: change-vsphere-csi-config
    text: A message such as 8:16 gives the line and column of the mistake.
  - use: restart-vsphere-csi
  - use: await-vsphere-csi
source: >-
  https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/121; kubernetes-sigs/vsphere-csi-driver
  pkg/common/config/config.go; https://github.com/rancher/rancher/issues/39261. Unverified: "expected section header",
  "unknown escape sequence", "string not terminated", "can't store data at section", "expected EOL, EOF, or comment",
  "illegal character U+"
examples:
  matches:
    - text: 'failed to read config. Error: 5:12: unknown escape sequence'
    - text: 'failed to parse config. Err: no Virtual Center hosts defined'
    - text: |
        time="2024-03-01T10:00:00Z" level=fatal msg="grpc failed" error="4:19: unquoted '\\' must be followed by new line or double quote"
    - files:
        vsphere-syncer.log: 'E0301 10:00:00.000001 1 main.go:9] 7:31: string not terminated'
  ignores:
    - 'template: page:3: unknown escape sequence'
