// Usage: node screenshot.js SITE FILE. Takes the manual's picture of the playground that was built in SITE.

import { startBrowser } from "./browser.js";

const browser = await startBrowser(process.argv[2]);
try {
  const { page } = await browser.open({ generator: "world", seed: "44" });
  await page.locator("#form > .field").first().waitFor();
  await page.screenshot({ path: process.argv[3], quality: 85 });
} finally {
  await browser.close();
}
