# AGO(9h) and NOW() are times, UID(Kind/name) is that of an object above, and SECRET() is made up for each run.
# An object with `deleted` is left terminating.
parts:
  - &container { name: app, image: registry.example/web:1.4, ports: [{ containerPort: 8080, name: http }] }
  - &proxy { name: proxy, image: registry.example/proxy:2 }
  - &template { metadata: { labels: { app: web, tier: front } }, spec: { containers: [*container, *proxy] } }
  - &jobTemplate { spec: { restartPolicy: Never, containers: [*container] } }
  - &pod { apiVersion: v1, kind: Pod, spec: { nodeName: worker-1, containers: [*container] } }
  - &two { nodeName: worker-1, containers: [*container, *proxy] }
  - &withInit { nodeName: worker-1, initContainers: [{ name: setup, image: setup }, *proxy], containers: [*container] }
  - &app { name: app, image: web, imageID: '', ready: false, restartCount: 0 }
  - &runs { ready: true, started: true, state: { running: { startedAt: AGO(30h) } } }
  - &done { state: { terminated: { exitCode: 0, reason: Completed } } }
  - &waits { <<: *app, state: { waiting: { reason: PodInitializing } } }
  - &ready [{ type: Initialized, status: 'True' }, { type: Ready, status: 'True' }]
  - &ofWeb [{ apiVersion: apps/v1, kind: ReplicaSet, name: web-5d8f, uid: UID(ReplicaSet/web-5d8f), controller: true }]
  - &event { apiVersion: v1, kind: Event, type: Warning, firstTimestamp: AGO(40h), lastTimestamp: AGO(9h) }
  - &service { apiVersion: v1, kind: Service }
  - &job { apiVersion: batch/v1, kind: Job }

objects:
  - { apiVersion: v1, kind: Namespace, metadata: { name: shop } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: shop-test, labels: { stage: test } } }
  - apiVersion: v1
    kind: Node
    metadata:
      { name: cp-1, labels: { node-role.kubernetes.io/control-plane: '', node-role.kubernetes.io/etcd: 'true' } }
    spec: { unschedulable: true }
    status: { conditions: [{ type: Ready, status: Unknown, reason: NodeStatusUnknown }] }
  - apiVersion: v1
    kind: Node
    metadata: { name: worker-1 }
    status:
      conditions: [{ type: Ready, status: 'True', lastHeartbeatTime: NOW() }]
      addresses: [{ type: InternalIP, address: 10.0.0.5 }, { type: ExternalIP, address: 192.0.2.5 }]
      capacity: { cpu: '4', memory: 8Gi, pods: '110' }
      nodeInfo:
        {
          kubeletVersion: v1.34.3,
          osImage: Photon OS,
          kernelVersion: 6.1.0,
          containerRuntimeVersion: containerd://2.0.0,
        }
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: { name: worker-1, namespace: kube-node-lease }
    spec: { holderIdentity: worker-1, renewTime: NOW() }

  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: web, namespace: shop }
    spec:
      replicas: 3
      selector:
        matchLabels: { app: web }
        matchExpressions: [{ key: tier, operator: In, values: [front, edge] }, { key: old, operator: DoesNotExist }]
      template: *template
    status: { replicas: 2, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 2 }
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: web-5d8f
      namespace: shop
      labels: { app: web, tier: front }
      ownerReferences:
        [{ apiVersion: apps/v1, kind: Deployment, name: web, uid: UID(Deployment/web), controller: true }]
    spec: { replicas: 3, selector: { matchLabels: { app: web } }, template: *template }
    status: { replicas: 2, readyReplicas: 1 }
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: { name: db, namespace: shop }
    spec: { replicas: 2, selector: { matchLabels: { tier: front } }, template: *template }
    status: { replicas: 1, readyReplicas: 1 }
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: { name: agent, namespace: shop-test }
    spec:
      selector: { matchLabels: { app: agent } }
      template:
        { metadata: { labels: { app: agent } }, spec: { nodeSelector: { zone: a, disk: ssd }, containers: [*proxy] } }
    status: { desiredNumberScheduled: 2, currentNumberScheduled: 2, numberReady: 1, numberAvailable: 1 }
  - apiVersion: apps/v1
    kind: ControllerRevision
    metadata:
      name: db-1
      namespace: shop
      ownerReferences:
        [{ apiVersion: apps/v1, kind: StatefulSet, name: db, uid: UID(StatefulSet/db), controller: true }]
    data: {}
    revision: 4
  - {
      apiVersion: v1,
      kind: ReplicationController,
      metadata: { name: old, namespace: shop },
      spec: { template: *template },
    }
  - { apiVersion: v1, kind: PodTemplate, metadata: { name: web, namespace: shop }, template: *template }
  - <<: *job
    metadata: { name: finished, namespace: shop }
    spec: { template: *jobTemplate }
    status:
      startTime: AGO(60h)
      completionTime: AGO(55h)
      succeeded: 1
      conditions: [{ type: SuccessCriteriaMet, status: 'True' }, { type: Complete, status: 'True' }]
  - <<: *job
    metadata: { name: failed, namespace: shop }
    spec: { parallelism: 3, template: *jobTemplate }
    status:
      { startTime: AGO(20h), conditions: [{ type: FailureTarget, status: 'True' }, { type: Failed, status: 'True' }] }
  - { <<: *job, metadata: { name: new, namespace: shop }, spec: { completions: 5, template: *jobTemplate } }
  - apiVersion: batch/v1
    kind: CronJob
    metadata: { name: nightly, namespace: shop }
    spec: { schedule: 0 3 * * *, jobTemplate: { spec: { template: *jobTemplate } } }
    status: { lastScheduleTime: AGO(20000h), active: [{ name: new }] }
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: { name: web, namespace: shop }
    spec:
      scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
      maxReplicas: 9
      metrics:
        - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } } }
        - { type: External, external: { metric: { name: queue }, target: { type: AverageValue, averageValue: '30' } } }
        - { type: Resource, resource: { name: memory, target: { type: AverageValue, averageValue: 1Gi } } }
    status:
      currentReplicas: 2
      desiredReplicas: 2
      currentMetrics: [{ type: Resource, resource: { name: cpu, current: { averageUtilization: 12 } } }]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: { name: web, namespace: shop }
    spec: { minAvailable: 50%, selector: { matchLabels: { app: web } } }

  - <<: *pod
    metadata: { name: web-5d8f-good, namespace: shop, labels: { app: web, tier: front }, ownerReferences: *ofWeb }
    spec: { <<: *two, readinessGates: [{ conditionType: example.com/balanced }] }
    status:
      phase: Running
      podIP: 10.244.1.7
      podIPs: [{ ip: 10.244.1.7 }]
      conditions: *ready
      containerStatuses: [{ <<: [*runs, *app] }, { <<: [*runs, *app], name: proxy }]
  - <<: *pod
    metadata: { name: web-5d8f-crashes, namespace: shop, labels: { app: web, tier: edge }, ownerReferences: *ofWeb }
    spec: *two
    status:
      phase: Running
      containerStatuses:
        - <<: *app
          restartCount: 14
          state: { waiting: { reason: CrashLoopBackOff } }
          lastState: { terminated: { exitCode: 137, reason: OOMKilled, finishedAt: AGO(9h) } }
        - { <<: [*runs, *app], name: proxy, restartCount: 1 }
  - {
      <<: *pod,
      metadata: { name: pending, namespace: shop-test, labels: { rank: '7' } },
      spec: { containers: [*container] },
    }
  - <<: *pod
    metadata: { name: gated, namespace: shop }
    spec: { schedulingGates: [{ name: example.com/wait }], containers: [*container] }
  - { <<: *pod, metadata: { name: evicted, namespace: shop }, status: { phase: Failed, reason: Evicted } }
  - {
      <<: *pod,
      metadata: { name: done, namespace: shop },
      status: { phase: Succeeded, containerStatuses: [{ <<: [*done, *app] }] },
    }
  - <<: *pod
    metadata: { name: signalled, namespace: shop }
    status: { phase: Failed, containerStatuses: [{ <<: *app, state: { terminated: { exitCode: 139, signal: 11 } } }] }
  - <<: *pod
    metadata: { name: half-done, namespace: shop }
    spec: *two
    status: { phase: Running, containerStatuses: [{ <<: [*done, *app] }, { <<: [*runs, *app], name: proxy }] }
  - <<: *pod
    metadata: { name: init-runs, namespace: shop }
    spec: *withInit
    status:
      initContainerStatuses: [{ <<: [*done, *app], name: setup }, { <<: [*runs, *app], name: proxy, ready: false }]
      containerStatuses: [*waits]
  - <<: *pod
    metadata: { name: init-fails, namespace: shop }
    spec: *withInit
    status:
      initContainerStatuses: [{ <<: *app, name: setup, restartCount: 3, state: { terminated: { exitCode: 2 } } }]
      containerStatuses: [*waits]
  - <<: *pod
    metadata: { name: sidecar, namespace: shop }
    spec: { <<: *withInit, initContainers: [{ name: setup, image: setup }, { <<: *proxy, restartPolicy: Always }] }
    status:
      phase: Running
      conditions: *ready
      initContainerStatuses:
        [{ <<: [*done, *app], name: setup, restartCount: 5 }, { <<: [*runs, *app], name: proxy, restartCount: 2 }]
      containerStatuses: [{ <<: [*runs, *app] }]
  - <<: *pod
    metadata: { name: leaving, namespace: shop-test, finalizers: [example.com/hold] }
    status: { phase: Running, containerStatuses: [{ <<: [*runs, *app] }] }
    deleted: true

  - <<: *service
    metadata: { name: web, namespace: shop }
    spec:
      {
        selector: { app: web },
        ports: [{ name: http, port: 80, targetPort: http }, { name: dns, port: 53, protocol: UDP }],
      }
  - <<: *service
    metadata: { name: outside, namespace: shop }
    spec: { type: LoadBalancer, externalIPs: [192.0.2.9], ports: [{ port: 443 }] }
    status: { loadBalancer: { ingress: [{ hostname: lb.example }, { ip: 192.0.2.8 }] } }
  - { <<: *service, metadata: { name: waiting, namespace: shop }, spec: { type: LoadBalancer, ports: [{ port: 443 }] } }
  - { <<: *service, metadata: { name: alias, namespace: shop }, spec: { type: ExternalName, externalName: db.example } }
  - { <<: *service, metadata: { name: headless, namespace: shop }, spec: { clusterIP: None } }
  - apiVersion: v1
    kind: Endpoints
    metadata: { name: web, namespace: shop }
    subsets:
      [{ addresses: [{ ip: 10.244.1.7 }, { ip: 10.244.1.8 }], ports: [{ name: a, port: 8080 }, { name: b, port: 53 }] }]
  - { apiVersion: v1, kind: Endpoints, metadata: { name: waiting, namespace: shop } }
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: { name: web-abc, namespace: shop, labels: { kubernetes.io/service-name: web } }
    addressType: IPv4
    ports: [{ name: http, port: 8080 }]
    endpoints: [{ addresses: [10.244.1.7], conditions: { ready: true } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, namespace: shop }
    spec:
      ingressClassName: nginx
      tls: [{ hosts: [a.example] }]
      rules:
        - host: a.example
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
        - { host: b.example }
        - { host: c.example }
        - { host: d.example }
    status: { loadBalancer: { ingress: [{ ip: 192.0.2.8 }] } }
  - {
      apiVersion: networking.k8s.io/v1,
      kind: IngressClass,
      metadata: { name: nginx },
      spec: { controller: example.com/nginx },
    }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: usual, annotations: { ingressclass.kubernetes.io/is-default-class: 'true' } }
    spec: { controller: example.com/avi, parameters: { apiGroup: example.com, kind: Setting, name: main } }
  - {
      apiVersion: networking.k8s.io/v1,
      kind: NetworkPolicy,
      metadata: { name: deny, namespace: shop },
      spec: { podSelector: {} },
    }

  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: { name: fast, annotations: { storageclass.kubernetes.io/is-default-class: 'true' } }
    provisioner: csi.example
    allowVolumeExpansion: true
  - apiVersion: v1
    kind: PersistentVolume
    metadata: { name: disk-1 }
    spec:
      capacity: { storage: 10Gi }
      accessModes: [ReadWriteMany, ReadWriteOnce]
      storageClassName: fast
      claimRef: { namespace: shop, name: data }
      csi: { driver: csi.example, volumeHandle: disk-1 }
    status: { phase: Bound }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 8Gi } }, volumeName: disk-1 }
    status: { phase: Bound, accessModes: [ReadWriteOnce], capacity: { storage: 10Gi } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: unbound, namespace: shop }
    spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Ti } } }
  - apiVersion: storage.k8s.io/v1
    kind: VolumeAttachment
    metadata: { name: disk-1 }
    spec: { attacher: csi.example, nodeName: worker-1, source: { persistentVolumeName: disk-1 } }
  - { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: csi.example }, spec: {} }
  - {
      apiVersion: storage.k8s.io/v1,
      kind: CSINode,
      metadata: { name: worker-1 },
      spec: { drivers: [{ name: csi.example, nodeID: w }] },
    }

  - {
      apiVersion: v1,
      kind: ConfigMap,
      metadata: { name: settings, namespace: shop },
      data: { mode: fast },
      binaryData: { logo: AAEC },
    }
  - { apiVersion: v1, kind: ServiceAccount, metadata: { name: default, namespace: shop } }
  - {
      apiVersion: v1,
      kind: LimitRange,
      metadata: { name: most, namespace: shop },
      spec: { limits: [{ type: Pod, max: { cpu: '2' } }] },
    }
  - apiVersion: v1
    kind: ResourceQuota
    metadata: { name: compute, namespace: shop }
    spec: { hard: { pods: '20', requests.cpu: '4', limits.memory: 8Gi } }
    status: { hard: { pods: '20', requests.cpu: '4', limits.memory: 8Gi }, used: { pods: '11' } }
  - { apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: { name: sandbox }, handler: runsc }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: { name: policy }
    webhooks:
      - name: policy.example.com
        sideEffects: None
        admissionReviewVersions: [v1]
        clientConfig: { service: { namespace: shop, name: web } }
  - apiVersion: v1
    kind: Secret
    metadata:
      name: login
      namespace: shop-test
      annotations:
        { kubectl.kubernetes.io/last-applied-configuration: '{"kind":"Secret","stringData":{"word":"SECRET()"}}' }
    stringData: { word: SECRET() }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: leaky, namespace: shop-test }
    data: { app.properties: 'db.password=SECRET()' }

  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: gadgets.toys.example }
    spec:
      group: toys.example
      scope: Namespaced
      names: { kind: Gadget, plural: gadgets, shortNames: [gd], categories: [toys] }
      versions:
        - name: v1beta2
          served: true
          storage: true
          subresources: { status: {} }
          selectableFields: [{ jsonPath: .spec.colour }]
          schema:
            openAPIV3Schema:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                spec:
                  { type: object, x-kubernetes-preserve-unknown-fields: true, properties: { colour: { type: string } } }
          additionalPrinterColumns:
            - { name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status' }
            - { name: Size, type: integer, jsonPath: .spec.size }
            - { name: Paused, type: boolean, jsonPath: .spec.paused }
            - { name: First Part, type: string, jsonPath: '.spec.parts[*]' }
            - { name: Parts, type: string, jsonPath: .spec.parts, priority: 1 }
            - { name: Owner, type: string, jsonPath: ".metadata.labels['example\\.com/owner']" }
            - { name: Checked, type: date, jsonPath: .status.checked }
  - apiVersion: toys.example/v1beta2
    kind: Gadget
    metadata: { name: large, namespace: shop, labels: { example.com/owner: ops } }
    spec: { size: 12, paused: false, colour: red, parts: [lid, base] }
    status: { checked: AGO(100h), conditions: [{ type: Ready, status: 'False', reason: NoLid }] }
  - { apiVersion: toys.example/v1beta2, kind: Gadget, metadata: { name: bare, namespace: shop }, spec: { size: none } }

  - <<: *event
    metadata: { name: crashes.1, namespace: shop }
    involvedObject:
      {
        apiVersion: v1,
        kind: Pod,
        namespace: shop,
        name: web-5d8f-crashes,
        uid: UID(Pod/web-5d8f-crashes),
        fieldPath: 'spec.containers{app}',
      }
    reason: BackOff
    message: Back-off restarting failed container
    count: 310
    source: { component: kubelet, host: worker-1 }
  - <<: *event
    metadata: { name: crashes.0, namespace: shop }
    involvedObject: { apiVersion: v1, kind: Pod, namespace: shop, name: web-5d8f-crashes, uid: of-an-earlier-pod }
    reason: Killing
    message: Stopping container app
    lastTimestamp: AGO(39h)
  - <<: *event
    metadata: { name: worker-1.1, namespace: default }
    involvedObject: { kind: Node, name: worker-1, uid: worker-1 }
    reason: Rebooted
    message: Node worker-1 has been rebooted
    lastTimestamp: AGO(15h)
  - <<: *event
    metadata: { name: large.1, namespace: shop }
    involvedObject:
      { apiVersion: toys.example/v1beta2, kind: Gadget, namespace: shop, name: large, uid: UID(Gadget/large) }
    reason: NoLid
    message: The lid is missing
    lastTimestamp: AGO(21h)
  - <<: *event
    metadata: { name: unbound.1, namespace: shop }
    involvedObject:
      { kind: PersistentVolumeClaim, namespace: shop, name: unbound, uid: UID(PersistentVolumeClaim/unbound) }
    reason: ProvisioningFailed
    message: no space left
    lastTimestamp: AGO(23h)
  - apiVersion: events.k8s.io/v1
    kind: Event
    metadata: { name: web.1, namespace: shop }
    regarding: { apiVersion: apps/v1, kind: Deployment, namespace: shop, name: web, uid: UID(Deployment/web) }
    type: Normal
    reason: ScalingReplicaSet
    action: Scale
    note: Scaled up to 3
    eventTime: AGO(70h)
    series: { count: 4, lastObservedTime: AGO(12h) }
    reportingController: example.com/deployer
    reportingInstance: deployer-1
