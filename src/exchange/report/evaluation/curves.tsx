import type { VNode } from 'preact';
import type { Evaluation, Ranking } from '../../../core/evaluation/evaluation';
import { total } from '../../../core/evaluation/wording';
import type { Point } from '../../../core/stats/curves';
import { Section } from '../page';
import { LinePlot, type Series } from '../plot';

const DIAGONAL = [0, 1].map((at) => ({ x: at, y: at }));
const share = (label: string, from = 0): object => ({ label, domain: [from, 1], ticks: 5, tickFormat: '.0%' });
/** The tenth below the lowest point, so that curves that all lie near the top can be told apart. */
const floorOf = (points: Point[]): number => Math.floor(10 * points.reduce((low, { y }) => Math.min(low, y), 0.9)) / 10;

export function Curves({ rankings, labels, simulated }: Evaluation): VNode | null {
  if (rankings.length === 0) return null;
  const lines = (line: (ranking: Ranking) => [figure: string, points: Point[]]): Series[] =>
    rankings.map((ranking) => {
      const [figure, points] = line(ranking);
      return { name: `${ranking.title} (${figure})`, points };
    });
  const allCases = [0, 1].map((x) => ({ x, y: labels.test.cases / total(labels.test) }));
  const learning = rankings.flatMap((ranking) => ranking.learning);
  return (
    <Section title={simulated ? 'Simulated curves on the test set' : 'Curves on the test set'}>
      <div class="plots">
        <LinePlot
          title="ROC"
          description="Nearer the top left is better. The diagonal is chance."
          x={share('False positive rate')}
          y={share('Recall')}
          series={lines(({ auc, roc }) => [`AUC ${auc.toFixed(3)}`, roc])}
          reference={DIAGONAL}
        />
        <LinePlot
          title="Precision-recall"
          description="The level line is the PPV of calling every chart a case."
          x={share('Recall')}
          y={share('PPV', floorOf([...allCases, ...rankings.flatMap((ranking) => ranking.precisionRecall)]))}
          series={lines(({ auprc, precisionRecall }) => [`AUPRC ${auprc.toFixed(3)}`, precisionRecall])}
          curve="step-before"
          reference={allCases}
        />
        {rankings[0].calibration && (
          <LinePlot
            title="Calibration"
            description="On the diagonal, probabilities mean what they say."
            x={share('Mean probability in the band')}
            y={share('Share of cases')}
            series={lines(({ calibration }) => [`Brier ${calibration?.brier.toFixed(3)}`, calibration?.points ?? []])}
            reference={DIAGONAL}
            dots
          />
        )}
        {rankings[0].learning.length > 1 && (
          <LinePlot
            title="Learning curve"
            description="A curve that still rises gains from more labels."
            x={{
              label: 'Training labels',
              type: 'log',
              ticks: rankings[0].learning.map(({ x }) => x),
              tickFormat: ',d',
              inset: 10,
            }}
            y={{ label: 'Test AUC', domain: [floorOf(learning), 1], ticks: 5 }}
            series={lines(({ learning: [first], auc, learning }) => [
              `${first.y.toFixed(2)} to ${auc.toFixed(2)}`,
              learning,
            ])}
            dots
          />
        )}
      </div>
    </Section>
  );
}
