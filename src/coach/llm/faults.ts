/** Every way that asking a model fails, and whose doing it is. Only the provider's count towards the breaker. */
export const FAULTS = {
  timeout: "provider",
  unreachable: "provider",
  "wrong-key": "provider",
  "wrong-address": "provider",
  "unknown-model": "provider",
  "no-credit": "provider",
  "rate-limited": "provider",
  overloaded: "provider",
  "server-error": "provider",
  "bad-request": "provider",
  "cut-stream": "provider",
  "context-too-long": "request",
  refusal: "request",
  "answer-too-long": "request",
  "bad-json": "request",
  "recited-prompt": "request",
  "breaker-open": "halfway",
  "daily-cap": "halfway",
} as const;
export type Fault = keyof typeof FAULTS;

/** The SDK's errors hold the whole prompt. This holds a label and numbers, and is all that leaves the engine. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  override readonly cause: Fault;
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(cause: Fault, { status, retryAfterMs }: { status?: number; retryAfterMs?: number } = {}) {
    super(`The language model gave no answer: ${cause}`);
    this.cause = cause;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}
