/** How clinical English says things, whatever the drug and the event: a partial definition. */
export const clinicalEnglish = { language: { negation: ['no', 'not', 'denies', 'denied', 'without', 'negative for'] } };
