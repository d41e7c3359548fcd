import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FormValues, PanelChart } from '../../src/core/review/panel';
import type { Message } from '../../src/protocol/panel';
import { Colleagues } from './colleagues';
import { EvidenceList } from './evidence-list';
import { Form } from './form';
import { Help } from './help';
import { Jump, run, send } from './send';
import { Ades, Finding, RulesAndScore } from './suggestions';
import { TimelinePlot } from './timeline-plot';
import { VerdictBar } from './verdict-bar';

interface Props {
  chart: PanelChart;
  showing: number;
  reviewer?: string;
  cursor?: Message<'cursor'>;
  status?: Message<'status'>;
}

export function ChartPanel({ chart, showing, reviewer, cursor, status }: Props): VNode {
  const { suggestions, plot, evidence } = chart;
  // What is being typed is newer than anything the extension can send about the same chart.
  const [typed, setTyped] = useState<{ showing: number; values: FormValues }>();
  const values = typed?.showing === showing ? typed.values : chart.values;
  const edit = (change: Partial<FormValues>): void => {
    const edited = { showing, values: { ...values, ...change } };
    setTyped(edited);
    send({ type: 'edit', ...edited });
  };
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [showing]);

  return (
    <Jump.Provider value={(source) => send({ type: 'jump', showing, source })}>
      <header>
        <h1>Patient {chart.patient}</h1>
        <button
          class="link"
          title="Switch reviewer"
          aria-label={`Reviewing as ${reviewer}. Switch reviewer`}
          onClick={() => run('switchReviewer')}
        >
          {reviewer}
        </button>
        <p class="quiet">
          {chart.question}
          {chart.simulated && ' · simulated'}
        </p>
      </header>
      <main ref={main} tabIndex={0} aria-label="About this chart">
        {chart.notices.map((notice) => (
          <p key={notice} class="notice">
            {notice}
          </p>
        ))}
        <Colleagues step={chart.step} answers={chart.colleagues} />
        {suggestions?.study && <Finding assessment={suggestions.study} />}
        {!suggestions && <p class="quiet">Blind review: scores and suggestions are hidden.</p>}
        {plot && <TimelinePlot key={showing} plot={plot} cursorDay={cursor?.day} />}
        {suggestions?.study && <RulesAndScore assessment={suggestions.study} />}
        {suggestions && <Ades ades={suggestions.ades} alone={!suggestions.study} />}
        <Form form={chart.form} answers={values.answers} onChange={(answers) => edit({ answers })} />
        {evidence && <EvidenceList {...evidence} current={cursor?.row} showing={showing} />}
        <Help legend={chart.legend} />
      </main>
      <VerdictBar
        chart={chart}
        showing={showing}
        comment={values.comment}
        onComment={(comment) => edit({ comment })}
        status={status}
      />
    </Jump.Provider>
  );
}
