/** What `npm run lab -- --record` writes: the faults that the printed steps cured, by their names. */
export interface LabRecord {
  cluster: string;
  faults: Record<string, { rule: string; title: string; route: string | null }>;
}

export function labCuresOf({ cluster, faults }: LabRecord, id: string): LabCures | undefined {
  const cured = Object.values(faults).filter(({ rule }) => rule === id);
  return cured.length === 0 ? undefined : { cluster, faults: cured.map(({ title, route }) => ({ title, route })) };
}

/** The faults that a rule's printed steps have cured in the project's lab. */
export interface LabCures {
  /** Such as `kubeadm 1.34.3`. */
  cluster: string;
  faults: { title: string; route: string | null }[];
}
