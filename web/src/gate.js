// Tells an older browser so, in one sentence. This is a classic script in old syntax, since the client's own modules
// may not even parse there. Nesting came with Safari 16.5, :has with Firefox 121, and :dir with Chrome 120.

if (!(window.CSS && CSS.supports("selector(&:has(a):dir(ltr))"))) {
  document.documentElement.setAttribute("data-too-old", "");
  document.body.textContent = document.body.getAttribute("data-refusal");
}
