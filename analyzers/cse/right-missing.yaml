format: 1
id: cse/right-missing
title: 'The Cloud Director user lacks a right{{#right}}: {{right}}{{/right}}'
severity: error
confidence: likely
match:
  - any:
      - ACCESS_TO_RESOURCE_IS_FORBIDDEN
      - Either you need some or all of the following rights
      - This operation is denied
      - User cannot access native or TKG clusters
      - Access Forbidden. Missing required rights
    capture:
      - following rights \[(?<right>[^\]]+)\]
about: none
fallback: true
explains: [$request-symptoms]
ask: [rightName]
subject: Cloud Director
cause: >-
  Cloud Director refused the request. Common reasons: the user's role lacks {{right|or:a right}}, the rights bundle that
  contains it is not published to the organization, or the object is not shared with the user or no longer exists. An
  API token keeps only the rights that its user had when it was made.
steps:
  - text: >-
      Compare the user's role with the cluster author role, and check that the rights bundles of CSE are published to
      the tenant.
    runOn: cloud-director-provider
    risk: read-only
  - text: With vcd-cli, list the rights of the role.
    command: vcd role list-rights {{role}}
    runOn: vcd-cli
    risk: read-only
  - text: >-
      If the organization lacks the right, add it as a provider administrator, by the name that vcd right list --all shows.
    command: vcd right add {{rightName}} --org {{organization}}
    runOn: vcd-cli
    risk: changes
  - text: >-
      Add it to the role, by the name that vcd right list shows. Everyone who has the role gains it. A role that follows
      a global one is changed in the provider portal instead.
    command: vcd role add-right {{role}} {{rightName}} --org {{organization}}
    runOn: vcd-cli
    risk: changes
  - text: Share the catalog or cluster with the user if needed, and make a new API token if one is used.
    runOn: cloud-director-provider
    risk: changes
    byHand: it is a setting of Cloud Director, made in its portal.
  - use: repeat-operation
source: >-
  vmware/container-service-extension docs/cse3_1/KNOWN_ISSUES.md, container_service_extension/client/de_cluster.py;
  vmware/terraform-provider-vcd website/docs/r/ip_space_ip_allocation.html.markdown. Unverified: "Either you need some
  or all of the following rights", "Access Forbidden. Missing required rights"
examples:
  matches:
    - text: >-
        Status code: 403/ACCESS_TO_RESOURCE_IS_FORBIDDEN, Either you need some or all of the following rights
        [ORG_VDC_VIEW] to perform operations
      expect: { value: ORG_VDC_VIEW }
  ignores: [Access granted]
