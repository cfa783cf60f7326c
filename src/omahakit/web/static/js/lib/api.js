export class ApiError extends Error {
  /** @param {Record<string, string | undefined>} body @param {number} [status] none if no reply came */
  constructor(body, status) {
    super(body.message ?? "The server could not do that.");
    this.body = body;
    this.status = status;
  }
}

/**
 * GET a JSON route, or POST to it if there is a body. Every failure is an ApiError fit to show.
 * @param {string} path @param {unknown} [body] @returns {Promise<any>}
 */
export async function api(path, body) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new ApiError({ message: "The server cannot be reached. Try again in a moment." });
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok || answer === null) throw new ApiError(answer ?? {}, response.status);
  return answer;
}

/** Narrow what was caught; anything else is a fault and is thrown on. @param {unknown} error */
export function apiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}
