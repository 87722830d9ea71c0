// The usual forms of read/logs/times.ts. Each function gives the end of the time, or zero, and leaves it in `time`.

const DAY: i64 = 86_400_000;
/** Stands in for a missing year. */
const LEAP_YEAR = 2000;

export let time: i64 = 0;
export let hasZone = false;
export let resolution = 1000;

export function isDigit(at: usize): bool {
  return u32(load<u8>(at)) - 0x30 < 10;
}

function digitAt(at: usize): i32 {
  return i32(load<u8>(at)) - 0x30;
}

/** Far below zero unless both are digits. */
function twoDigits(at: usize): i32 {
  const tens = digitAt(at);
  const units = digitAt(at + 1);
  return select(tens * 10 + units, -1_000_000, max<u32>(tens, units) < 10);
}

function daysIn(year: i32, month: i32): i32 {
  if (month !== 2) return 30 + ((month + (month >> 3)) & 1);
  return 28 + i32(year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0));
}

/** The last date that was read, and its start: the lines of one day come in long runs. */
let lastDate = -1;
let midnight: i64 = 0;

function takeDate(year: i32, month: i32, day: i32): bool {
  if (year < 1970 || year > 2199 || month < 1 || month > 12 || day < 1 || day > daysIn(year, month)) return false;
  const years = month > 2 ? year : year - 1;
  const sinceMarch = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + day - 1;
  midnight = i64(years * 365 + years / 4 - years / 100 + years / 400 + sinceMarch - 719_468) * DAY;
  return true;
}

function clockAt(at: usize, year: i32, month: i32, day: i32): usize {
  const date = (year << 16) | (month << 8) | day;
  if ((year | month | day) < 0 || (date !== lastDate && !takeDate(year, month, day))) return 0;
  lastDate = date;
  const hour = twoDigits(at);
  const minute = twoDigits(at + 3);
  const second = twoDigits(at + 6);
  if (u32(hour) > 23 || u32(minute) > 59 || u32(second) > 60 || load<u8>(at + 2) !== 0x3a || load<u8>(at + 5) !== 0x3a)
    return 0;
  let millis = ((hour * 60 + minute) * 60 + second) * 1000;
  at += 8;
  resolution = 1000;
  if ((load<u8>(at) === 0x2e || load<u8>(at) === 0x2c) && isDigit(at + 1)) {
    const digits = ++at;
    while (isDigit(at)) at++;
    resolution = at - digits > 2 ? 1 : at - digits > 1 ? 10 : 100;
    millis += digitAt(digits) * 100;
    if (resolution < 100) millis += digitAt(digits + 1) * 10;
    if (resolution < 10) millis += digitAt(digits + 2);
  }
  time = midnight + millis;
  hasZone = false;
  return at;
}

/** `2024-01-30T11:31:24`, with `Z`, `+01:00` or no zone. The caller checks that no other kind of zone follows. */
export function isoTimeAt(at: usize): usize {
  if (load<u8>(at + 4) !== 0x2d || load<u8>(at + 7) !== 0x2d || load<u8>(at + 10) !== 0x54) return 0;
  const end = clockAt(at + 11, twoDigits(at) * 100 + twoDigits(at + 2), twoDigits(at + 5), twoDigits(at + 8));
  if (end === 0) return 0;
  const sign = load<u8>(end);
  hasZone = sign === 0x5a || sign === 0x2b || sign === 0x2d;
  if (sign === 0x5a || !hasZone) return end + usize(hasZone);
  const hours = twoDigits(end + 1);
  const minutes = twoDigits(end + 4);
  if (u32(hours) > 14 || u32(minutes) > 59 || load<u8>(end + 3) !== 0x3a) return 0;
  time -= (sign === 0x2b ? 60_000 : -60_000) * (hours * 60 + minutes);
  return end + 6;
}

/** `0130 11:31:24.617927` */
export function klogTimeAt(at: usize): usize {
  return load<u8>(at + 4) === 0x20 ? clockAt(at + 5, LEAP_YEAR, twoDigits(at), twoDigits(at + 2)) : 0;
}

/** `Jan 30 11:31:24` and `Jan  3 11:31:24` */
export function syslogTimeAt(at: usize): usize {
  if (load<u8>(at + 3) !== 0x20 || load<u8>(at + 6) !== 0x20) return 0;
  const names = changetype<usize>('JanFebMarAprMayJunJulAugSepOctNovDec');
  const day = load<u8>(at + 4) === 0x20 && isDigit(at + 5) ? i32(load<u8>(at + 5)) - 0x30 : twoDigits(at + 4);
  for (let month = 0; month < 12; month++) {
    const name = names + 6 * month;
    if (
      load<u8>(at) === load<u8>(name) &&
      load<u8>(at + 1) === load<u8>(name, 2) &&
      load<u8>(at + 2) === load<u8>(name, 4)
    )
      return clockAt(at + 7, LEAP_YEAR, month + 1, day);
  }
  return 0;
}
