// What keeps the page from its job. It is never the solution's fault.

export interface Failure {
  kind: "download" | "browser" | "other";
  what: string;
}

export function fail(kind: Failure["kind"], what: unknown): never {
  throw new Error(String(what), { cause: kind });
}

/** As plain data, which can pass between threads. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { kind: "other", what: String(error) };
  const kind = error.cause === "download" || error.cause === "browser" ? error.cause : "other";
  return { kind, what: error.message };
}

export async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    // Some hosts answer for a missing file with their front page.
    const isPage = response.headers.get("content-type")?.includes("html");
    if (response.ok && !isPage) return await response.arrayBuffer();
  } catch {
    // No connection, or a broken one.
  }
  return fail("download", url);
}
