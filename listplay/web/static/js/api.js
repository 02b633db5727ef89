// Calling the JSON routes. A failure is an Error, with a bad query's `start` and `end`.

export const UNREACHABLE = "listplay is not answering. Start it again with: listplay serve";

export const address = (path, parameters) => `${path}?${new URLSearchParams(parameters)}`;

export const get = (route, parameters = {}, signal = null) =>
  call(address(`/api/${route}`, parameters), { signal });

export const post = (route, fields = {}) =>
  call(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  });

export const upload = (parameters, body) =>
  call(address("/api/import", parameters), { method: "POST", body });

/** Moves it out of the address, which gets shared. A cookie would go to every port of this machine. */
export function keepToken() {
  const url = new URL(location);
  if (!url.searchParams.has("token")) return;
  localStorage.setItem("token", encodeURIComponent(url.searchParams.get("token")));
  url.searchParams.delete("token");
  history.replaceState(null, "", url);
}

/** Holds at most one request. Giving one up closes its connection, which ends its work on the server. */
export class Latest {
  #controller = new AbortController();

  abort() {
    this.#controller.abort();
  }

  /** The reply, or null if the request was given up. */
  async get(route, parameters) {
    this.abort();
    const { signal } = (this.#controller = new AbortController());
    try {
      return await get(route, parameters, signal);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}

async function call(url, options) {
  const headers = { ...options.headers, Authorization: `Bearer ${localStorage.getItem("token")}` };
  const response = await fetch(url, { ...options, headers }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  // Only a request too large to be read is refused in plain text.
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Error("That is too long to send.");
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.error), { start: body.start, end: body.end });
  return body;
}
