import type { Snapshot } from './snapshot.ts';

export function remembered<Key, Value>(
  known: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

/** Works something out once for each snapshot and key. */
export function perSnapshot<Value, Key = void>(
  make: (snapshot: Snapshot, key: Key) => Value,
): (snapshot: Snapshot, key: Key) => Value {
  const bySnapshot = new WeakMap<Snapshot, Map<Key, Value>>();
  return (snapshot, key) =>
    remembered(
      remembered(bySnapshot, snapshot, () => new Map<Key, Value>()),
      key,
      () => make(snapshot, key),
    );
}
