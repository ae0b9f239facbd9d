// Tells an older browser so, in one sentence. This is a classic script in old syntax, since the client's own modules
// may not even parse there. Nesting came with Safari 16.5, :has with Firefox 121, and :dir with Chrome 120.

if (!(window.CSS && CSS.supports("selector(&:has(a):dir(ltr))"))) {
  document.documentElement.setAttribute("data-too-old", "");
  document.body.textContent =
    "This browser is too old for Ninefold, which needs Safari 16.5, Firefox 121, Chrome 120 or a later one.";
}
