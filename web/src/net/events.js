// Reads server-sent events, and makes whole states of the changes that a stream brings with `?changes=true`.

/** Only a state has an id. @typedef {{name: string, id: number, data: any}} StreamEvent */

/**
 * The events of a response's body, each with its JSON data.
 * @param {ReadableStream<Uint8Array>} body
 */
export async function* readEvents(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unread = blocks.pop() ?? "";
    for (const block of blocks) {
      const name = /^event: ?(.*)$/m.exec(block)?.[1];
      const data = /^data: ?(.*)$/m.exec(block)?.[1];
      if (name && data) yield { name, id: Number(/^id: ?(.*)$/m.exec(block)?.[1]), data: JSON.parse(data) };
    }
  }
}

/**
 * An object changes the fields that it names, or a list's items by their index. Any other value replaces what was there.
 * @param {any} state It is changed in place. @param {any} change
 */
function changed(state, change) {
  if (!(state instanceof Object && change instanceof Object) || Array.isArray(change)) return change;
  for (const [key, part] of Object.entries(change)) state[key] = changed(state[key], part);
  return state;
}

/**
 * The same events, with each change as the whole state that it leads to. It ends where a state was missed, so that the
 * stream is opened again and begins with a whole one.
 * @param {AsyncIterable<StreamEvent>} events
 */
export async function* wholeStates(events) {
  /** @type {StreamEvent | undefined} */
  let last;
  for await (const event of events) {
    if (event.name === "change") {
      if (event.id - 1 !== last?.id) return;
      last = { name: last.name, id: event.id, data: changed(last.data, event.data) };
    } else if (event.id) last = event;
    else {
      yield event;
      continue;
    }
    // Whatever a listener does to its copy, the next change starts from the server's.
    yield structuredClone(last);
  }
}
