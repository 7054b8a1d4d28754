import type { ErrorCode } from "./generated/api.ts";

/**
 * A fault with a message that can be shown as it is.
 * `input`: a file. `option`: an argument. `limit`: too large. `internal`: ours.
 */
export class MircauseError extends Error {
  override name = "MircauseError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
