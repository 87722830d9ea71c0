import {
  hasFewFiles,
  MIN_REPEATS,
  tellingOf,
  writerOf,
  type AnalyzerContext,
  type BundleView,
  type Confidence,
  type Health,
  type UnknownError,
  type Verdict,
} from '../../engine/model/index.ts';

/** A fatal error this near a known cause is what that cause led to. */
const NEAR_CAUSE = 30;
const LAST_LINES = 5;
/** A program that is well logs an error for a reason only when it does so steadily. */
const STEADY = { minutes: 10, share: 1 / 3 };

export interface Grade {
  severity: 'error' | 'warning';
  confidence: Confidence;
  verdict: Verdict;
  /** Little or nothing was logged after it. */
  isLast: boolean;
}

function healthOf(bundle: BundleView, { message, stopped, hitGroup }: UnknownError): Health {
  const named = message.objects.map((it) => bundle.find(it)).find(Boolean);
  const isFailing = stopped !== undefined || (named?.health === 'failing' && hitGroup().count >= MIN_REPEATS);
  return isFailing ? 'failing' : writerOf(bundle, message).health;
}

/** Whether an error that no rule knows is worth a finding, and of what weight. Healthy clusters are full of errors. */
export function gradeOf({ bundle, judge }: AnalyzerContext, error: UnknownError): Grade | undefined {
  const { level, message, linesFromCause, stopped } = error;
  if (linesFromCause !== undefined && (level !== 'fatal' || linesFromCause <= NEAR_CAUSE)) return undefined;
  const isChosen = hasFewFiles(bundle);
  // In a collected bundle, text with no time and no writer is a setting, a script or a report.
  if (!isChosen && message.time === null && !error.writer && !stopped) return undefined;
  const telling = tellingOf(error.reading);
  const isClassed = telling > 1 && error.reading.class !== undefined;
  if (telling === 0 || (level === 'warning' && !isClassed)) return undefined;

  const health = healthOf(bundle, error);
  const hitGroup = error.hitGroup();
  const { count, firstTime, lastTime, times } = hitGroup;
  const end = bundle.logs(message.origin.pod ? { pod: message.origin.pod } : {}).find(({ id }) => id === message.log);
  const linesAfter = (end?.endLine ?? 0) - (error.reading.message ?? message).endLine;
  const isLast = linesAfter <= LAST_LINES || stopped !== undefined;
  const repeats = count >= MIN_REPEATS;
  const minutes = ((lastTime ?? 0) - (firstTime ?? 0)) / 60_000;
  const isSteady = times.size >= Math.max(STEADY.minutes, minutes * STEADY.share);

  let weight: 'sure' | 'possible' | undefined;
  if (health === 'healthy') {
    if (isSteady && (level === 'fatal' || (level === 'error' && telling === 3))) weight = 'possible';
  } else if (health === 'failing' || isChosen) {
    const isPlain = level === 'error' ? isClassed || (telling > 1 && (isLast || repeats)) : repeats && telling === 3;
    const counts = bundle.isPaste() || health === 'failing' || isLast || repeats;
    if (level === 'fatal' || (isPlain && counts)) weight = 'sure';
    else if (counts && (level === 'error' || isChosen)) weight = 'possible';
  } else if (level === 'fatal' && (isLast || repeats)) weight = 'sure';
  else if (level === 'error' && isSteady && telling > 1) weight = 'possible';

  const verdict = weight && judge(hitGroup);
  if (verdict?.state !== 'active') return undefined;
  return weight === 'sure'
    ? { severity: 'error', confidence: telling > 1 ? 'likely' : 'possible', verdict, isLast }
    : { severity: 'warning', confidence: 'possible', verdict, isLast };
}
