const RTL_LANGUAGES = /^(ar|arz|ckb|dv|fa|he|iw|ps|sd|syr|ug|ur|yi)\b/i;
const RTL_LETTERS = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu;

/**
 * How sentences are set: the direction of the whole, that of each, and what stands between two.
 * dir="auto" goes by the first letter, and so turns Arabic round when it opens with a Latin name.
 */
export function writingOf(language, texts) {
  const direction = (text, leansRtl) => {
    const rtl = text.match(RTL_LETTERS)?.length ?? 0;
    return rtl && (leansRtl || 2 * rtl > text.match(/\p{L}/gu).length) ? "rtl" : "ltr";
  };
  const dir = direction(texts.join(""), RTL_LANGUAGES.test(language));
  return {
    dir,
    dirOf: (text) => direction(text, dir === "rtl"),
    gap: /^(ja|zh|yue)\b/i.test(language) ? "" : " ",
  };
}

/** Scrolls one panel, never the page, and only if `node` is not already in full view. */
export function scrollPanelTo(scroller, node) {
  const [box, { top, bottom, height }] = [scroller.getBoundingClientRect(), node.getBoundingClientRect()];
  const covered = parseFloat(window.getComputedStyle(scroller).scrollPaddingTop) || 0;
  const inView = top >= box.top + covered && bottom <= box.bottom;
  const above = covered + Math.max(0, (box.height - covered - height) / 2);
  // Scrolling by nothing still stops a glide towards the sentence before.
  scroller.scrollTo({ top: scroller.scrollTop + (inView ? 0 : top - box.top - above) });
}
