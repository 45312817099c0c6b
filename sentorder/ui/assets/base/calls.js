export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Browsers offer `randomUUID` on HTTPS only. */
export const randomKey = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The server's JSON, or null if it is worth trying again. With a `message`, it is a POST. */
export async function call(url, { message, headers, patience = 8000 } = {}) {
  const post = message && { method: "POST", body: JSON.stringify(message), headers: { "Content-Type": "application/json" } };
  const request = new AbortController(); // older phones lack AbortSignal.timeout
  const timer = setTimeout(() => request.abort(), patience);
  try {
    const response = await fetch(url, { headers, signal: request.signal, ...post });
    return response.status < 500 ? await response.json() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
