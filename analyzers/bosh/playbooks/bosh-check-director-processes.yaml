about: Fails unless monit runs every process of the Director.
text: Check the Director's processes. monit restarts a failed one automatically, which can take a few minutes.
command: >-
  sudo /var/vcap/bosh/bin/monit summary | awk '/^Process/ { n++; print; if ($3 != "running") bad = 1 } END { exit bad || !n }'
expect: Every process reads running.
runOn: bosh-director
risk: read-only
