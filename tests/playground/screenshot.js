// Takes the manual's picture of the playground that was built in the folder given.

import { fileURLToPath } from "node:url";
import { startBrowser } from "./browser.js";

const browser = await startBrowser(process.argv[2]);
try {
  const { page } = await browser.open({ generator: "world", seed: "36" });
  await page.locator("#form > .field").first().waitFor();
  const path = fileURLToPath(new URL("../../docs/pictures/playground.jpg", import.meta.url));
  await page.screenshot({ path, quality: 85 });
} finally {
  await browser.close();
}
