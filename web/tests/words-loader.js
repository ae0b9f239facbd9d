// The hooks by which words.js gives Node.js modules that are in no file.

let modules;

export function initialize(byAddress) {
  modules = byAddress;
}

export function resolve(specifier, context, next) {
  const url = URL.canParse(specifier, context.parentURL) && new URL(specifier, context.parentURL).href;
  return url in modules ? { url, shortCircuit: true } : next(specifier, context);
}

export const load = (url, context, next) =>
  url in modules ? { format: "module", source: modules[url], shortCircuit: true } : next(url, context);
