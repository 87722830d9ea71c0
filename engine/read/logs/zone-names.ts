import { offsetOfText } from './zone.ts';

const ZONES = `UTC+0 GMT+0 WET+0 WEST+1 WAT+1 CET+1 CEST+2 CAT+2 EET+2 EEST+3 SAST+2 EAT+3 IDT+3 MSK+3 PKT+5 WIB+7 WITA+8
  HKT+8 SGT+8 AWST+8 JST+9 KST+9 WIT+9 ACST+9.5 ACDT+10.5 AEST+10 AEDT+11 NZST+12 NZDT+13 NDT-2.5 ADT-3 NST-3.5 EST-5 EDT-4
  CDT-5 MST-7 MDT-6 PST-8 PDT-7 AKST-9 AKDT-8 HST-10`;
const ZONE_HOURS = new Map([...ZONES.matchAll(/([A-Z]+)(\S+)/g)].map(([, name, hours]) => [name, Number(hours)]));

/** Minutes east of UTC in `CEST` or `+04`. Null for a name that is unknown or that several zones have. */
export function offsetOfZone(zone: string): number | null {
  const named = ZONE_HOURS.get(zone);
  return named === undefined ? offsetOfText(zone) : named * 60;
}
