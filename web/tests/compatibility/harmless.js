// Features that some of our browsers lack, or have only in part, and why nobody misses them. An entry also covers what
// is below it in MDN's data.

export const HARMLESS = {
  "api.AbortSignal.timeout_static": "Chrome 120 gives the error another name, which nothing reads.",
  "api.Element.contextmenu_event": "On iOS a timer sees the long press.",
  "api.Element.touchend_event": "A Mac has no touch screen.",
  "api.Element.touchmove_event": "A Mac has no touch screen.",
  "api.KeyboardEvent.repeat": "Chrome 120 gets it wrong only while several keys are held.",
  "api.Navigator.share": "Without it, Share shows the text to copy.",
  "api.Window.beforeunload_event": "It repeats a warning that the page has given in words.",
  "css.at-rules.page": "Without it, the browser prints its own header and footer on a worksheet.",
  "css.properties.-webkit-tap-highlight-color": "It turns off what only the browsers that have it draw.",
  "css.properties.-webkit-touch-callout": "It turns off what only iOS shows.",
  "css.properties.cursor": "A finger has no cursor.",
  "css.properties.font-family.ui-monospace": "Other fonts follow it in the list.",
  "css.properties.forced-color-adjust": "Safari never forces colours.",
  "css.properties.resize": "On iOS a text box keeps its size, and scrolls.",
  "css.properties.text-size-adjust": "It turns off what only phones do, and iOS takes it with the prefix.",
  "css.properties.word-break.auto-phrase":
    "Without it, Japanese breaks between any two characters, as it does in print.",
  "css.selectors.-moz-range-thumb": "It has a rule of its own, and a -webkit- twin.",
  "css.selectors.-webkit-details-marker": "It hides a marker that the other browsers drop for `display: flex`.",
  "css.selectors.-webkit-slider-thumb": "It has a rule of its own. Without it, the slider keeps the usual thumb.",
  "css.selectors.nesting": "Safari 16.5 lacks only rules that start with an element's name, which are a trap here.",
  "html.elements.link.rel.icon": "iOS takes the apple-touch-icon.",
  "html.elements.link.rel.manifest": "It is for browsers that can install a site.",
  "html.elements.meta.name.theme-color": "Without it, the browser's bar keeps its own colour.",
  "html.elements.meta.name.viewport": "Only phones need it, and they have it.",
  "html.elements.script.blocking": "Without it, an empty page may be drawn first.",
  "html.global_attributes.autocapitalize": "It is for keyboards on a screen.",
  "html.global_attributes.autocorrect": "It turns off what Safari does to typed text.",
};

export const covers = (entry, { feature }) => `${feature}.`.startsWith(`${entry}.`);

export const isHarmless = (fault) => Object.keys(HARMLESS).some((entry) => covers(entry, fault));
