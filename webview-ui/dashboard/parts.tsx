import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A part of the report, drawn and escaped by the components that draw the saved report. */
export function Part({ html }: { html: string }): VNode {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

/** The content security policy allows no `<style>` element, so the report's rules go in as a constructed sheet. */
export function useReportStyles(css = ''): void {
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets.push(sheet);
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [css]);
}
