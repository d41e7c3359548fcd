import betaQuantile from '@stdlib/stats-base-dists-beta-quantile';
import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';

export { betaQuantile };

/** The standard normal quantile of 0.975. */
export const Z_95 = 1.959963984540054;

/** The two-sided p-value of a standard normal statistic. */
export function normalP(z: number): number {
  return 2 * normalCdf(-Math.abs(z), 0, 1);
}

/** The upper tail of the chi-square distribution. */
export function chiSquareP(statistic: number, degreesOfFreedom: number): number {
  return 1 - chiSquareCdf(statistic, degreesOfFreedom);
}

/** The exact two-sided p-value of `heads` in `tosses` of a fair coin. */
export function signTestP(heads: number, tosses: number): number {
  return tosses === 0 ? 1 : Math.min(1, 2 * binomialCdf(Math.min(heads, tosses - heads), tosses, 0.5));
}
