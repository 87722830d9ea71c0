about: Lists what an NFS server exports.
optional: [server, node]
runOn: node-shell
text: See what the server exports, and to whom.
command: showmount -e {{server}}
risk: read-only
expect: A server that supports only NFSv4 does not answer this; look on the server itself.
