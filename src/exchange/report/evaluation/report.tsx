import { renderToString } from 'preact-render-to-string';
import type { Evaluation } from '../../../core/evaluation/evaluation';
import { reportPage, Section } from '../page';
import { REPORT_STYLES } from '../styles';
import { Curves } from './curves';
import { CohortFunnel } from './funnel';
import { Headline } from './headline';
import { Comparison, ModelSummary } from './model';
import { Results } from './results';
import { Samples } from './samples';

/** The parts of the report as HTML, for the dashboard to set its controls between. All text in them is escaped. */
export type ReportParts = Record<
  'styles' | 'headline' | 'model' | 'comparison' | 'cohort' | 'results' | 'curves' | 'samples',
  string
>;

export function evaluationReport(title: string, subtitle: string, evaluation: Evaluation): string {
  return reportPage(
    { title, subtitle, simulated: evaluation.simulated },
    <>
      <Headline {...evaluation} />
      <CohortFunnel {...evaluation} />
      <Section title="Model">
        <ModelSummary {...evaluation} />
      </Section>
      <Comparison {...evaluation} />
      <Results {...evaluation} />
      <Curves {...evaluation} />
      {evaluation.samples.length > 0 && (
        <Section title="Validation samples">
          <Samples {...evaluation} />
        </Section>
      )}
      <Section title="Draft methods paragraph">
        <blockquote>{evaluation.methodsParagraph}</blockquote>
      </Section>
    </>,
  );
}

export function reportParts(evaluation: Evaluation): ReportParts {
  return {
    styles: REPORT_STYLES,
    headline: renderToString(<Headline {...evaluation} />),
    model: renderToString(<ModelSummary {...evaluation} />),
    comparison: renderToString(<Comparison {...evaluation} />),
    cohort: renderToString(<CohortFunnel {...evaluation} />),
    results: renderToString(<Results {...evaluation} />),
    curves: renderToString(<Curves {...evaluation} />),
    samples: renderToString(<Samples {...evaluation} />),
  };
}
