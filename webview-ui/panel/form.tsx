import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Answers } from '../../src/core/labels/event';
import type { FormField, ReviewForm } from '../../src/core/labels/form';
import { Button, Select, TextField } from '../shared/controls';

type Episode = Record<string, string>;

/** The definition's review form. Only the verdict is required, so it stays folded until it is wanted. */
export function Form({
  form,
  answers,
  onChange,
}: {
  form: ReviewForm;
  answers: Answers;
  onChange: (answers: Answers) => void;
}): VNode | null {
  if (!form.fields.length && !form.episodeFields.length) return null;
  const episodes = Array.isArray(answers.episodes) ? answers.episodes : [];
  const setEpisodes = (next: Episode[]): void => onChange({ ...answers, episodes: next });
  const filled =
    form.fields.filter(({ id }) => answers[id]).length + episodes.flatMap(Object.values).filter(Boolean).length;
  return (
    <details id="form" class="form">
      <summary>
        Review form <span class="quiet">{filled ? `${filled} answered` : 'optional'}</span>
      </summary>
      {form.fields.map((field) => (
        <Field
          key={field.id}
          field={field}
          value={answers[field.id]}
          onChange={(value) => onChange({ ...answers, [field.id]: value })}
        />
      ))}
      {episodes.map((episode, i) => (
        <fieldset key={i}>
          <legend>Episode {i + 1}</legend>
          {form.episodeFields.map((field) => (
            <Field
              key={field.id}
              field={field}
              value={episode[field.id]}
              onChange={(value) => setEpisodes(episodes.with(i, { ...episode, [field.id]: value }))}
            />
          ))}
          <button class="link" onClick={() => setEpisodes(episodes.toSpliced(i, 1))}>
            Remove episode {i + 1}
          </button>
        </fieldset>
      ))}
      {form.episodeFields.length > 0 && (
        <Button appearance="secondary" onClick={() => setEpisodes([...episodes, {}])}>
          Add an episode
        </Button>
      )}
    </details>
  );
}

function Field({
  field,
  value,
  onChange,
}: {
  field: FormField;
  value: unknown;
  onChange: (value: string) => void;
}): VNode {
  const helpId = useId();
  const { label, type, choices = [] } = field;
  const text = typeof value === 'string' ? value : '';
  const help = choices.find((choice) => choice.value === text)?.help ?? field.help;
  return (
    <div class="question">
      {type === 'choice' && (
        <Select
          label={label}
          value={text}
          options={[{ value: '', label: '' }, ...choices]}
          describedBy={helpId}
          onChange={onChange}
        />
      )}
      {type === 'text' && <TextField label={label} value={text} onInput={onChange} />}
      {type === 'date' && (
        <label class="field">
          {label}
          <input
            type="date"
            autocomplete="off"
            max="9999-12-31"
            value={text}
            aria-describedby={helpId}
            onChange={(event) => onChange(event.currentTarget.value)}
          />
        </label>
      )}
      <p id={helpId} class="quiet small">
        {help}
      </p>
    </div>
  );
}
