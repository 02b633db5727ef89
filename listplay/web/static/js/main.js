import { keepToken } from "./api.js";
import { setUpNames } from "./browse/names.js";
import { setUpSets } from "./browse/sets.js";
import { setUpCrawl } from "./crawl/view.js";
import { byId, make } from "./dom.js";
import { setUpImport } from "./import.js";
import { setUpPacks } from "./packs.js";
import { startRouting } from "./router.js";
import { setUpSolve } from "./solve/view.js";
import { refreshVocabulary } from "./vocabulary.js";
import { refresh } from "./watch.js";

try {
  keepToken();
  const [vocabulary, examples] = await Promise.all([
    refreshVocabulary(),
    fetch("/static/examples.json").then((response) => response.json()),
  ]);
  setUpSolve(vocabulary, examples);
  setUpNames();
  setUpSets();
  setUpImport();
  setUpPacks();
  setUpCrawl(vocabulary);
  await refresh();
  startRouting();
} catch (error) {
  byId("banner").after(make("p.notice.bad", { role: "alert" }, error.message));
}
