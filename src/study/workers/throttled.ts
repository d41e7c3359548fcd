import type { Progress } from '../../core/job';

const INTERVAL_MS = 100;

/** Passes on each new step at once, and further reports of it ten times a second at most. */
export function throttled(report: (progress: Progress) => void): (progress: Progress) => void {
  let step = '';
  let last = 0;
  return (progress) => {
    if (progress.step === step && Date.now() - last < INTERVAL_MS) return;
    [step, last] = [progress.step, Date.now()];
    report(progress);
  };
}
