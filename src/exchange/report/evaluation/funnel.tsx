import type { VNode } from 'preact';
import type { Evaluation } from '../../../core/evaluation/evaluation';
import { describeTally } from '../../../core/evaluation/wording';
import { Section } from '../page';

export function CohortFunnel({ funnel, labels }: Evaluation): VNode {
  const steps: [string, number][] = [
    ['Patients in the study', funnel.patients],
    ['With a record or mention of the drug', funnel.exposed],
    ['With an event code as well', funnel.exposedWithEvent],
    ['Flagged: coded between first and last use', funnel.flagged],
    ['Labelled case or non-case', funnel.labelled],
    ['Cases', funnel.cases],
  ];
  return (
    <Section title="Cohort">
      <table class="funnel" aria-label="Patients at each step">
        <tbody>
          {steps.map(([step, patients]) => (
            <tr>
              <th scope="row">{step}</th>
              <td>{patients.toLocaleString('en-US')}</td>
              <td>
                <svg aria-hidden="true">
                  <rect width={`${(100 * patients) / Math.max(1, funnel.patients)}%`} height="100%" rx="2" />
                </svg>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Training set: {describeTally(labels.training, 'chart')}. Test set: {describeTally(labels.test, 'chart')}.
      </p>
    </Section>
  );
}
