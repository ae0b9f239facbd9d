// Small files for testing the checker: each with a part of the fault that must be found in it, or null for none.

const DOM = `/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {object} [attributes] */
const h = (tag, attributes) => document.createElement(tag);
`;

export const SAMPLES = {
  "a property needs every browser": {
    css: [
      ["a { text-wrap: balance }", "css.properties.text-wrap "],
      ["a { colr: red }", "is not in MDN's data"],
      ["a { color: red; inset: 0; --own: 1px }", null],
    ],
  },
  "a property that needs a prefix needs both spellings in one rule": {
    css: [
      ["a { user-select: none }", "user-select is missing from Safari"],
      ["a { user-select: none } b { -webkit-user-select: none; user-select: none }", "user-select is missing"],
      ["a { -webkit-backdrop-filter: blur(1px) }", "backdrop-filter is missing from Firefox"],
      ["a { -webkit-user-select: all; user-select: all }", null],
      ["a { -webkit-print-color-adjust: exact; print-color-adjust: exact }", null],
    ],
  },
  "keywords, functions and units are checked, in custom properties too": {
    css: [
      ["a { align-items: anchor-center }", "align-items.anchor-center"],
      ["a { color: light-dark(red, blue) }", "color.light-dark"],
      ["a { --own: rgb(from red r g b) }", "rgb.relative_syntax"],
      ["a { width: calc(1px + round(1em, 1px)) }", "css.types.round"],
      ["a { background: linear-gradient(red) }", "single_color_stop"],
      ["a { height: 1rcap }", "length.rcap"],
      ["a { height: min(100dvh, 5cqw); background: linear-gradient(red 0 0) }", null],
    ],
  },
  "selectors, at-rules and media features are checked, however deep": {
    css: [
      ["a { .b:is(:popover-open) { color: red } }", "selectors.popover-open"],
      ["a::details-content { color: red }", "selectors.details-content"],
      ["@starting-style { a { color: red } }", "at-rules.starting-style"],
      ["a { @media (prefers-reduced-transparency) { color: red } }", "media.prefers-reduced-transparency"],
      ["@container style(--a: 1) { a { color: red } }", "style_queries"],
      ["@media (400px <= width) and (hover: hover) { a:has(> b) { color: red } }", null],
    ],
  },
  "@supports excuses only the browsers that it keeps out": {
    css: [
      ["@supports (width: round(1px, 1px)) { a { width: round(1em, 1px) } }", null],
      ["@supports selector(:popover-open) { :popover-open { color: red } }", null],
      ["@supports (display: grid) { a { width: round(1em, 1px) } }", "css.types.round"],
      ["@supports not (width: round(1px, 1px)) { a { width: round(1em, 1px) } }", "css.types.round"],
      [
        "@supports (width: round(1px, 1px)) { a { color: light-dark(red, blue) } }",
        "light-dark is missing from Safari",
      ],
    ],
  },
  "WebKit's traps in CSS are found": {
    css: [
      ["a { b { color: red } }", "starts with an element's name"],
      ["a { @media print { .b, i:hover { color: red } } }", "starts with an element's name"],
      ["a { & b, > i, .c { color: red } } @media print { b { color: red } }", null],
      ["a { text-decoration: underline 0.07em }", "includes_thickness"],
      ["a { text-decoration: underline dotted }", "includes_color-and-style"],
      ["a { text-decoration: underline; text-decoration-thickness: 0.07em }", null],
      ["a { box-shadow: inset 0 0 0 1em var(--tint) }", "inset shadow"],
      ["a { box-shadow: 0 1px red, 0 0 0 100px #0002 inset }", "inset shadow"],
      ["a { box-shadow: inset 0 0 0 2px red, 0 0 0 100px red }", null],
      ['a::before { content: "x" / "" }', "content.alt_text"],
      ['a::before { content: "/" }', null],
    ],
  },
  "an await is allowed only in a function": {
    js: [
      ["await 1;", "await.top_level"],
      ["if (Date.now()) { for await (const each of []) each; }", "await.top_level"],
      ["const later = async () => await 1;", null],
    ],
  },
  "syntax is checked": {
    js: [
      ["/[a--b]/v;", "unicodeSets"],
      ["/(?i:a)/;", "regular_expressions.modifier"],
      ["{ using held = null; }", "statements.using"],
      ['import data from "./a.json" with { type: "json" };', "import_attributes"],
      ["class A { #a = 1_000; static { this.b ??= /(?<=a)b/; } }", null],
    ],
  },
  "a member is judged by the type of its owner": {
    js: [
      ["Object.groupBy([], String);", "Object.groupBy"],
      ["const { withResolvers } = Promise;", "Promise.withResolvers"],
      ["new Set().union(new Set());", "Set.union"],
      ["new Map().keys().map(String);", "Iterator.map"],
      ["URL.canParse('');", "URL.canParse_static"],
      ["AbortSignal.any([]);", "AbortSignal.any_static"],
      ["document.querySelector('dialog')?.checkVisibility();", "Element.checkVisibility"],
      ["navigator.vibrate(1);", "Navigator.vibrate"],
      ["document.body.style.textWrap = '';", "css.properties.text-wrap"],
      ["async () => { for await (const part of new ReadableStream()) part; };", "@@asyncIterator"],
      ["JSON.parse('').showPopover();", "showPopover"],
      ["[].map(String).toSorted(); ({ union() {} }).union();", null],
    ],
  },
  "a global is checked unless the name is our own": {
    js: [
      ["requestIdleCallback(() => {});", "requestIdleCallback"],
      ["globalThis.requestIdleCallback(() => {});", "requestIdleCallback"],
      ["new CloseWatcher();", "api.CloseWatcher"],
      ["const scheduler = { navigation: 1 }; scheduler.navigation;", null],
    ],
  },
  "the keys of options are checked": {
    js: [
      ["fetch('', { keepalive: true });", "keepalive is missing from Firefox"],
      ["const options = { priority: 'low' }; fetch('', { ...options });", "options_parameter.priority"],
      ["/** @type {RequestInit} */ const options = { keepalive: true };", "keepalive"],
      ["document.body.focus({ focusVisible: true });", "focusVisible"],
      ["fetch(new Request(''), { method: 'POST' }); addEventListener('click', () => {}, { once: true });", null],
    ],
  },
  "events, and selectors in scripts, are checked": {
    js: [
      ["document.addEventListener('scrollend', () => {});", "scrollend_event"],
      ["addEventListener('pagereveal', () => {});", "pagereveal_event"],
      ["document.body.onbeforetoggle = null;", "beforetoggle_event"],
      ["document.body.matches(':popover-open');", "selectors.popover-open"],
      ["matchMedia('(prefers-reduced-data)');", "prefers-reduced-data"],
      ["addEventListener('upgrade', () => {}); addEventListener('paste', () => {});", null],
    ],
  },
  "elements and attributes are checked, in scripts and in pages": {
    js: [
      [`${DOM}h("search");`, "html.elements.search"],
      [`${DOM}h("div", { popover: true });`, "global_attributes.popover"],
      [`${DOM}h("input", { type: "week" });`, "type_week"],
      [`${DOM}h("div", { onscrollend() {} });`, "scrollend_event"],
      ["document.body.setAttribute('popover', '');", "global_attributes.popover"],
      [`${DOM}h("dialog", { class: "a", "aria-label": "b", onclose() {} });`, null],
    ],
    html: [
      ["<search></search>", "html.elements.search"],
      ['<p><link rel="prefetch">', "rel.prefetch"],
      ['<p><a href="/" hidden>', null],
    ],
  },
};
