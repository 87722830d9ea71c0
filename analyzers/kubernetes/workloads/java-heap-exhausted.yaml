format: 1
id: kubernetes/java-heap-exhausted
title: A Java program has run out of heap memory
severity: error
confidence: likely
match:
  - all: java.lang.OutOfMemoryError
    any: [Java heap space, GC overhead limit exceeded]
defaults:
  pod: [Pod.name, origin.pod]
  namespace: [Pod.namespace, origin.namespace]
lookUp:
  podSpec: >-
    [self.spec.containers.filter(c, c.name == values.containerName)[0]].filter(c, has(c.resources.limits.memory) &&
    !has(c.envFrom) && !c.?env.orValue([]).exists(e, (e.name +
    e.?value.orValue('')).matches('JAVA_TOOL_OPTIONS|Xmx|MaxRAM'))).map(c, '{"containers":[{"name":"' +
    values.containerName + '","env":[{"name":"JAVA_TOOL_OPTIONS","value":"-XX:MaxRAMPercentage=70"}]}]}')
subject: Pod {{pod|or:of unknown name}}
cause: >-
  The JVM reached its own heap limit, which by default is a quarter of the memory limit of the container. The heap is
  too small for the load, or the program leaks.
steps:
  - use: describe-pod
  - use: patch-pod-template
    text: >-
      {{#podSpec}}Let the heap of {{containerName}} use 70% of the memory limit, through JAVA_TOOL_OPTIONS. An -Xmx in
      the image still overrides this.{{/podSpec}}{{^podSpec}}Raise -Xmx or -XX:MaxRAMPercentage, keeping it well below
      the memory limit.{{/podSpec}}
  - use: check-workload-steady
source: OpenJDK, as quoted in public reports
examples:
  matches:
    - text: 'java.lang.OutOfMemoryError: Java heap space'
  ignores: [-XX:+HeapDumpOnOutOfMemoryError]
