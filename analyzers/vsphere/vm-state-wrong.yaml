format: 1
id: vsphere/vm-state-wrong
title: The VM's current state does not allow the operation
severity: warning
confidence: likely
match:
  - any:
      - The attempted operation cannot be performed in the current state
      - The operation is not allowed in the current state.
      - Another task is already in progress
      - vim.fault.TaskInProgress
      - Cannot complete operation due to concurrent modification by another operation
    unless: [DEBUG, CPI error, cns volume]
  - all: [The method is disabled by]
fallback: true
explains: [$vcenter-wrappers, $failed-tasks]
ask: [vm]
subject: vSphere
cause: >-
  vCenter refuses because of the VM's current state, such as its power state, or another task (a backup, snapshot or
  migration) that locks it. If it does not clear, look for a task that hangs, or a VM that is orphaned or was changed
  outside the client.
steps:
  - use: vcenter-tasks
  - text: See the state of the VM.
    command: govc vm.info {{vm}}
    risk: read-only
  - text: Let the other task finish, or bring the VM back to the state that its manager expects.
    runOn: vsphere-client
    risk: changes
    byHand: the other task must end first.
  - use: repeat-vcenter-task
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/ruby_vim_sdk/server_objects.rb (fault name); pivotal-cf/om
  vmlifecycle/vmmanagers/vsphere_test.go. Unverified: "The operation is not allowed in the current state.", "Another
  task is already in progress", "Cannot complete operation due to concurrent modification by another operation", "The
  method is disabled by"
examples:
  matches:
    - text: 'ServerFaultCode: The attempted operation cannot be performed in the current state (Powered on).'
  ignores: [The operation is allowed]
