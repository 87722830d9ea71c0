/** The words that the rules use most, and the roles that machines are named after. */
const WORDS = new Set(
  `about above accept access accessible account acquire across action active adapter add address admin administrator
  admission admit affected affinity afresh after afterwards again against age agent aggregated agree air alarm alert
  alias all allocatable allocate allocation allow alone alpha already also alternative among analytics and anew
  annotation anonymous another answer antrea any anything apart api apiserver app appear appears appliance application
  applied applies apply architecture archive are argument arrive aside ask assign associated attach attachment attempt
  audit authentication authority auto autoscaler availability available avi away azs back backend backup bad balancer
  bare bastion batch bearer because become been before behind being belong below beside beta between billing bin
  binary bind blob blobstore block blue boot bootstrap bosh both bound box breaks bridge briefly bring broken broker
  budget build built bundle bus busy but bytes cache calico call caller came can canary cannot capability capacity
  carries carry carvel case catalog cause ceph cert certain certificate cgroup chain change character chart check
  checkout checksum choose chosen cilium claim class clean clears client clock clone cloud cluster clusterctl cmctl
  cni cns code collect column come command common compare compatible compilation compiled compiling complete component
  compute condition config configuration configure confirm conflict connect connection conntrack console contact
  contain container containerd content context control controller copied copies copy cordoned core coredns correct
  correctly corrupt cost could couldn count cover cpu crash create creation credential cri crio critical cron cse csi
  curl current currently cut daemon damaged dashboard data database datacenter datastore date deadline debug declared
  decryption default define definition delete deletion demands demo denied depends deploy deployment describe desktop
  destroys detach details detected dev development device did didn differ different dir director directory disabled
  discover discovery disk disruption dns docker dockerd document does doesn doing domain done down download drain
  driver drop dropped dry due duplicate during dynamic each earlier east edge edit effect either else elsewhere empty
  enable encrypted encryption end endpoint enforces engine enlarge enough entity entries entry env environment
  ephemeral equals erases errand error established etc etcd etcdserver even event events ever every everyone
  everything everywhere evict eviction exact exactly exceed exec executable execute execution exhausted exist exit
  expected expects expire export exporter extension external extra fail failed failover failure false far faster fatal
  fault feature fetch few fewer field fifteen figures file filesystem fill filter finalizer find finish firewall first
  fit five fix flag flannel folder follow for forbidden forbids force form format forward found four free fresh from
  front frontend full fully garbage gate gateway gave generate get getting give given global goes going gone good got
  govc grant green group grow grpc guards guest had half hand handle handshake hang happens hardware harmless has hash
  have header health healthy healthz held helm help here hidden hides high higher history hold home hook host hostname
  hosts hour how http https hub hung hypervisor identity idle image imgpkg immutable import included incompatible
  incomplete incorrect indentation indented index info infra infrastructure ingress init initialize injected innermost
  inodes input inside install installation instance instead insufficient intended interface internal internet
  interrupted interrupts into invalid inventory involved iptables isolated issue issuer item its itself job join json
  jump jumpbox jumped just kapp keep kept kernel key killed kills kind know known kube kubeadm kubeconfig kubectl
  kubelet kubernetes lab label lack laptop large larger last latency later latest layer lead leader leak lease least
  leave left leftover legacy less let level lib library licence lies lifecycle like likely limit line link linux list
  listen little live load local localhost lock log logged logging login long longer longhorn look lookup lose lost low
  lower machine made mail main maintenance majority make manage management manager manifest manual many map mark
  masked master match maximum may means meant meanwhile media meet member memory mend message messaging met metadata
  method metric metrics migration minion minor minute mirror misbehaving mismatch missing misspelt mistake mistyped
  mnt mode module moment monit monitor monitoring more most mostly mount move multi multiple must name namespace
  narrowest native near need neither net network never new newer newest next nfs nginx node non none nor normal north
  not note nothing notice now number object obtain occurred off offer often old older once one online only open
  operating operation operator ops opsman opt option order orders ordinary organization original orphaned other
  otherwise out outage output outside over overlay overloaded overwritten own owner ownership package packets page
  pair parameter parent parse part partition pass password past patch path pattern pause payment peer pending per
  perform permission persistent phase pinned pins pipeline place placement plain plan plane platform please plug
  plugin pod point policies policy pool port portal possible power pre prefix preflight present pressure preview
  primary principal prints private privilege probably probe problems proc process prod product production profile
  program progress project prometheus propagation properties property provide provider provision provisioner proxy
  proxyconnect prune public published pull push put pvc quarter query queue quorum quota quote raise ran range rate
  rather reach reachable read ready readyz real reason reboot rebuilt recent reclaim reconcile record recover recreate
  red refer reference refresh refusal refuse register registries registry rejected rejects relax release relies
  remaining remote remove rename render renew renewal repair repeat replace replacement replica report repositories
  repository request required requires reservations reserve reset residual resize resolution resolv resolve resolver
  resource responded responding response rest restart restore restricted result resurrector retain retried retries
  retrieve retry return revision rewrites right role roll rollout room root rotated rotation route router row rpc rule
  run runner running runtime safe same sandbox satisfies satisfy save say scale scheduled scheduler schema scope
  scrape script search second secondary secret section security see segment select selector self selinux send sent
  serve server service session set setting several share shell shop short should show shrink shutdown side sidecars
  signature signed signing signs since site size skip slot slow small smaller snapshot socket some someone something
  soon source south space spare speaks spec special specified specifies specify split spot ssh stage staging stale
  stall standard standby stands start starved state static status stay stderr stdout stemcell step still stop stopped
  stopping storage store stray stream string stuck subcommands subject subnet succeeded succeeds success successfully
  such sudo suitable supervisor supplies supply support sure svc swap switch sync synchronised syntax sys sysctl sysfs
  syslog system systemd tab table tag taint take taken tanzu target task tcp tell template temporary ten terminating
  test than that the their them themselves then there these they this those three threshold through thumbprint tile
  time timed timeout tkgi tls tmp together token told tolerate toleration too took tool toolbox top topology touch
  trace traffic transfer tried tries true trust try tunnel turn twice two type typical typically ubuntu udp unable
  unauthorized unavailable undefined under undone unexpected unhealthy uninitialized uninstall unique unix unknown
  unless unlock unmount unpack unquoted unreachable unready unrecognized unreserved unschedulable unset until unused
  unwritten update upgrade upload upstream url usable usage use user username usr usual usually valid validate value
  var variable vcd vendor verification verify version view vim violate virtual visible vms vmware volume vsphere wait
  wanted warn warning warnings was watch watcher way web webhook well went were west what whatever when where wherever
  whether which while who whoever whole whom whose why widen will windows with within without words work worker
  workload workstation would write written wrong wrote xml yaml yes yet you your ytt zero zone`.split(/\s+/),
);
const ENDINGS = [/s$/, /es$/, /d$/, /ed$/, /ing$/];

/** Whether a word in lower case turns up in logs and in our own prose, whatever a host may be called. */
export function isCommonWord(word: string): boolean {
  const forms = [word, word.replace(/ing$/, 'e'), ...ENDINGS.map((ending) => word.replace(ending, ''))];
  return /^[a-z]{1,2}$/.test(word) || forms.some((form) => WORDS.has(form));
}
