format: 1
id: cse/load-balancer-certificate-missing
title: >-
  Cloud Director has no certificate{{#alias}} {{alias}}{{/alias}} for the TLS port of {{#service}}Service {{service}}{{/service}}{{^service}}a
  Service{{/service}}
severity: error
confidence: confirmed
match:
  - all: [expected 1 cert with alias]
    pattern: with alias \[(?<alias>[^\]]*)\], obtained \[0\]
  - all: [cert alias empty while port]
key: [service]
defaults:
  service: [Service.name]
  namespace: [Service.namespace]
ask: [certificateName]
subject: Service {{service|or:of unknown name}}
cause: >-
  The Service asks for TLS termination at the Avi load balancer. That needs a certificate in the organization's
  Certificates Library, named by the annotation vcloud-avi-ssl-cert-alias or else by certAlias of the cloud provider. It
  is not named, is not there, or the cluster's user is not allowed to see it, so the Service stays pending.
steps:
  - route: The pods terminate TLS
    text: Make the load balancer pass TLS through to the pods, as for an ingress controller.
    command: >-
      kubectl annotate service {{service}} -n {{namespace}} --overwrite service.beta.kubernetes.io/vcloud-avi-ssl-no-termination=true
    runOn: cluster
    risk: changes
    edits: { kind: Service, name: service, namespace: namespace }
  - route: The load balancer terminates TLS
    text: Import the certificate into the Certificates Library, then set its name.
    command: >-
      kubectl annotate service {{service}} -n {{namespace}} --overwrite service.beta.kubernetes.io/vcloud-avi-ssl-cert-alias={{certificateName}}
    runOn: cluster
    risk: changes
    edits: { kind: Service, name: service, namespace: namespace }
  - use: cse-check-load-balancers
source: vmware/cloud-provider-for-cloud-director pkg/ccm/loadbalancer.go, pkg/vcdsdk/gateway.go, README.md
examples:
  matches:
    - text: >-
        failed to ensure load balancer: unable to create virtual service [ingress-vs-https]: [expected 1 cert
        with alias [fjord-cert], obtained [0]]
      expect: { alias: fjord-cert }
    - text: 'failed to ensure load balancer: cert alias empty while port [443] for SSL is specified'
  ignores: ['Using cert alias [fjord-cert] for port [443]']
