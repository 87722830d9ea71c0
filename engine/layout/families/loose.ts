import { at, type Layout } from '../layout.ts';

const UNITS =
  'kubelet|containerd|crio|dockerd?|kubeadm|cloud-init|kern|dmesg|k3s(?:-agent)?|rke2-(?:server|agent)|wcpsvc|spherelet';
/** As RKE2 and k3s name the older logs of their kubelet and containerd. */
const ROTATED = '-\\d{4}-\\d\\d-\\d\\dT[\\d.-]{8,12}';
const TEXT = '(?:\\.txt$|{log})';

/** Files that people saved and sorted themselves, and those that any machine has. */
export default {
  name: null,
  rank: 2,
  origins: [
    at('nodes/{node}(?:\\.zip|\\.tgz|\\.tar\\.gz)?/'),
    at(`(?<unit>${UNITS})(?:-output|[.-]service|${ROTATED})?${TEXT}`),
    at('{maybeNamespace}/{maybePod}/(?:current|(?<previous>previous)){log}'),
    at(`{maybeNamespace}/{maybePod}/(?:logs\\.txt$|{container}(?<previous>[-.]previous)?{log})`),
    at(`(?:{maybeNamespace}/)?{maybePod}(?<previous>[-.]previous)?${TEXT}`),
    at('{maybeNode}/(?:var/log/|var/lib/rancher/|pods/|{any}$)'),
  ],
} satisfies Layout;
