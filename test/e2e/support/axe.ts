import axe from 'axe-core';
import type { FrameLocator } from 'playwright-core';

/** What axe finds wrong with a webview's page: each rule, with the elements that break it. */
export function axeFaults(page: FrameLocator): Promise<string[]> {
  return page.locator('body').evaluate(`(async () => {
    ${axe.source};
    const { violations } = await axe.run();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(': ')));
  })()`);
}
