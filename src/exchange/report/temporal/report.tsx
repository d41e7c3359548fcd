import type { VNode } from 'preact';
import { FEWEST_PER_CLASS } from '../../../core/detect/temporal/data-set';
import type { Experiment } from '../../../core/detect/temporal/experiment';
import { reportPage, Section } from '../page';
import { AdeFigure, ImportanceFigure, MetricFigure, ShapeFigure } from './figures';
import { AucTable, DataSetTable, TestTables } from './tables';
import { BAG_MEANINGS, BAG_NAMES } from './words';

interface ReportContext {
  /** The study's. */
  title: string;
  simulated: boolean;
  remarks: string[];
}

/** The temporality paper's Tables 1 to 3 and Figures 2 to 5, under its numbers, for a study's own data. */
export function temporalReport(experiment: Experiment, { title, simulated, remarks }: ReportContext): string {
  return reportPage(
    { title: 'Adverse drug events by the timing of events', subtitle: title, simulated },
    <>
      {remarks.map((remark) => (
        <p class="notice">{remark}</p>
      ))}
      <Section title="Data sets">
        <p>
          A data set is scored when it has at least {FEWEST_PER_CLASS} positives and {FEWEST_PER_CLASS} negatives.
        </p>
        <DataSetTable {...experiment} />
      </Section>
      {experiment.results.length > 0 && <Findings {...experiment} />}
    </>,
  );
}

function Findings(experiment: Experiment): VNode {
  const { bags, seed } = experiment;
  const shownBag = bags.includes('weighted') ? 'weighted' : bags[0];
  return (
    <>
      <Section title="Strategies">
        <ul>
          {bags.map((bag) => (
            <li>
              <b>{BAG_NAMES[bag]}:</b> {BAG_MEANINGS[bag]}
            </li>
          ))}
        </ul>
        <p>
          Each figure is the mean of stratified 5-fold cross-validation, run twice, of a random forest of 500 trees,
          with the same folds for every strategy (seed {seed}). It says how well coded ADEs are told from related
          diagnoses, not how well ADEs are found in the whole population.
        </p>
        <AucTable {...experiment} />
      </Section>
      <Section title="Figure 2. Features and sparsity">
        <p>The filter removes features that fewer than 1% of patients have. It is shown here for whole data sets.</p>
        <ShapeFigure {...experiment} />
      </Section>
      <Section title="Figure 3. Performance by days of history">
        <MetricFigure {...experiment} />
      </Section>
      <Tests {...experiment} />
      <Section title={`Figure 4. Each ADE, by the strategy "${BAG_NAMES[shownBag]}"`}>
        <AdeFigure experiment={experiment} bag={shownBag} />
      </Section>
      <Section title="Figure 5. Which days matter">
        <p>
          Binned features are ranked by Gini importance, and the ranks are averaged in each bin: 1 is the most important
          bin and 0 the least. A gap is a bin in which no feature passed the filter.
        </p>
        <ImportanceFigure {...experiment} />
      </Section>
    </>
  );
}

function Tests({ comparisons }: Experiment): VNode {
  const paper = comparisons.filter(({ among }) => among === 'paper');
  const all = comparisons.filter(({ among }) => among === 'all');
  return (
    <Section title="Do the strategies differ?">
      <p>
        {comparisons.length > 0
          ? 'The strategies are ranked within each data set. P-values under 0.05 are bold; they are not adjusted for testing many metrics and lengths of history. With few data sets they are rough.'
          : 'The tests of Tables 2 and 3 need at least two scored data sets and two strategies.'}
      </p>
      {paper.length > 0 && <h3>The paper's strategies</h3>}
      {paper.length > 0 && <TestTables comparisons={paper} numbers={[2, 3]} />}
      {all.length > 0 && <h3>All strategies</h3>}
      {all.length > 0 && <TestTables comparisons={all} numbers={[4, 5]} />}
    </Section>
  );
}
