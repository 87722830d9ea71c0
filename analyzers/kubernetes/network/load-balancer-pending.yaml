format: 1
id: kubernetes/load-balancer-pending
title: A LoadBalancer Service has no external address
severity: warning
symptom: true
resources:
  - kind: Service
    when: >-
      !has(self.columns) && self.spec.type == 'LoadBalancer' && has(self.status) &&
      size(self.status.?loadBalancer.?ingress.orValue([])) == 0 && size(self.spec.?externalIPs.orValue([])) == 0 &&
      !(age(self.metadata.?creationTimestamp.orValue('')) < 300)
    cite: spec.type
  - kind: Service
    when: self.columns.exists(c, self.columns[c] == '<pending>')
lookUp:
  hasPool: >-
    size(resources('IPAddressPool')) > 0 ? 'yes' : ''
ask: [addressRange, metallbNamespace]
subject: Service {{object.name|or:of type LoadBalancer}}
cause: >-
  The external IP of {{object.name|or:the Service}} is pending. Kubernetes has no load balancer of its own on premises:
  a controller such as MetalLB, kube-vip, Avi or NSX must assign the address, and none is installed, it is failing, or
  its pool is empty.
steps:
  - text: Read the Service's events.
    command: kubectl -n {{object.namespace}} describe service {{object.name}}
    risk: read-only
    expect: No events at all means that no controller has handled it.
  - route: MetalLB is installed, and has no pool
    unless: hasPool
    notOn: [vks, supervisor, cse, managed]
    text: >-
      Give MetalLB a range that the network's owner has reserved, as FIRST-LAST, and announce it on the nodes' own
      network.
    command: |
      kubectl create -n {{metallbNamespace}} -f - <<'EOF'
      {"apiVersion":"metallb.io/v1beta1","kind":"IPAddressPool","metadata":{"name":"services"},"spec":{"addresses":[{{addressRange|json}}]}}
      {"apiVersion":"metallb.io/v1beta1","kind":"L2Advertisement","metadata":{"name":"services"},"spec":{"ipAddressPools":["services"]}}
      EOF
    risk: changes
  - route: Another cause
    text: Install or repair the load balancer controller, and give it a pool of free addresses.
    risk: changes
    byHand: only the network's owner knows a free range.
  - use: check-load-balancers
source: the Service API and the table of kubectl get services
references:
  - title: Service
    url: https://kubernetes.io/docs/concepts/services-networking/service/
examples:
  matches:
    - files:
        services.yaml: |
          apiVersion: v1
          kind: Service
          metadata:
            name: web
            namespace: shop
            creationTimestamp: '2025-03-01T09:00:00Z'
          spec:
            type: LoadBalancer
          status:
            loadBalancer: {}
    - text: |
        NAME   TYPE           CLUSTER-IP    EXTERNAL-IP   PORT(S)        AGE
        web    LoadBalancer   10.96.14.20   <pending>     80:31200/TCP   42m
  ignores:
    - files:
        services.yaml: |
          apiVersion: v1
          kind: Service
          metadata:
            name: web
            namespace: shop
            creationTimestamp: '2025-03-01T09:00:00Z'
          spec:
            type: LoadBalancer
          status:
            loadBalancer: {ingress: [{ip: 10.0.4.200}]}
