import { get } from "./api.js";
import { setUpCrawl } from "./crawl.js";
import { byId, make } from "./dom.js";
import { startRouting } from "./router.js";
import { setUpSets } from "./sets.js";
import { setUpSolve } from "./solve.js";
import { refresh } from "./watch.js";

try {
  const [vocabulary, examples] = await Promise.all([
    get("vocabulary"),
    fetch("/static/examples.json").then((response) => response.json()),
  ]);
  setUpSolve(vocabulary, examples);
  setUpCrawl(vocabulary);
  setUpSets(vocabulary);
  await refresh();
  startRouting();
} catch (error) {
  byId("banner").after(make("p.notice.bad", { role: "alert" }, error.message));
}
