// Talks to the program: see doc.go.

const lang = document.documentElement.lang.slice(0, 2);
const requests = new Map(); // by the part of the page that is waiting

export function stop(part) {
  requests.get(part)?.abort();
  requests.delete(part);
}

export function stopIf(unwanted) {
  for (const part of requests.keys()) if (unwanted(part)) stop(part);
}

let leaving = false; // Firefox cuts off every request as a reload begins
addEventListener("beforeunload", () => {
  leaving = true;
});
addEventListener("pageshow", () => {
  leaving = false;
});

// ask hands each event of the answer to onEvent, and ends the part's earlier request. It returns whether the answer
// came whole. If the program has quit, the document gets the event "quit". Any other failure is thrown.
export async function ask(part, path, query, body, onEvent) {
  stop(part);
  const request = new AbortController(), { signal } = request;
  requests.set(part, request);
  try {
    const url = `/${path}?${new URLSearchParams([...new URLSearchParams(query), ["lang", lang]])}`;
    const response = await fetch(url, { method: "POST", body, signal });
    for await (const line of lines(response.body)) {
      if (signal.aborted) break;
      const event = JSON.parse(line);
      onEvent(event);
      if (event.done) return true;
    }
    throw new Error(`${path}: ${response.status}`);
  } catch (error) {
    if (signal.aborted || leaving) return false;
    if (await isRunning()) throw error;
    document.dispatchEvent(new Event("quit"));
    return false;
  }
}

const isRunning = () => fetch("/static/icon.svg").then(() => true, () => false);

async function* lines(stream) {
  const reader = stream.getReader(), decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}
