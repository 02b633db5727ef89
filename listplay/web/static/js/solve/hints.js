// Hints towards the best answer, a step at a time. The address keeps how many are shown.

import { bullets, make } from "../dom.js";
import { inPageWords, withCode } from "../messages.js";
import { amend } from "../router.js";
import { counted } from "../words.js";

/** `reveal` shows the answers, after the last hint. */
export function drawHints({ reading, parts, advice }, reveal) {
  const ofParts = (title, tell) =>
    parts.length > 0 && [
      title,
      bullets(
        "ul",
        parts.map((each) => [make("code", {}, each.part), `: ${tell(each)}`]),
      ),
    ];
  const steps = [
    reading && ["It is read as ", make("code", {}, reading.query)],
    ofParts("The lengths", ({ length }) => counted(length, "letter")),
    ofParts("The first letters", ({ initial }) => initial),
  ].filter(Boolean);
  const list = make("ol", { "aria-live": "polite" });
  const showUpTo = (count) => {
    list.append(...steps.slice(list.children.length, count).map((step) => make("li", {}, step)));
    next.hidden = list.children.length === steps.length;
  };
  const click = () => {
    showUpTo(list.children.length + 1);
    amend({ hint: list.children.length });
    if (next.hidden) card.focus(); // One Enter too many must not spoil the answer.
  };
  const next = make("button.primary", { type: "button", click }, "Next hint");
  const card = make(
    "div.card.hints",
    { tabindex: "-1" },
    list,
    advice.map((tip) => make("p.hint", {}, withCode(inPageWords(tip)))),
    make("p.tip", {}, next, make("button", { type: "button", click: reveal }, "Show the answers")),
  );
  showUpTo(Number(new URLSearchParams(location.search).get("hint")) || 1);
  return card;
}
