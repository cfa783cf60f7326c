import { LANGUAGE, t } from "./words.js";

/** Every request to the API sends this, or else is answered in English. */
export const ASK_LANGUAGE = /** @type {const} */ (["Omaha-Language", LANGUAGE]);

export class ApiError extends Error {
  /** @param {Record<string, string | undefined>} body @param {number} [status] none if no reply came */
  constructor(body, status) {
    super(body.message ?? t("site.server_failed"));
    this.body = body;
    this.status = status;
  }
}

/**
 * GET a JSON route, or POST to it if there is a body. Every failure is an ApiError fit to show.
 * @param {string} path @param {unknown} [body] @returns {Promise<any>}
 */
export async function api(path, body) {
  const headers = new Headers([[...ASK_LANGUAGE]]);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const method = body === undefined ? "GET" : "POST";
  const request = { method, headers, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new ApiError({ message: t("site.unreachable") });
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
