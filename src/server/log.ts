import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    { level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { error: withoutMessage } },
    destination,
  );
}

/**
 * Database, parser and model errors quote their input, which is people's words. So a log gets only an error's
 * name, code and stack frames. Always log one as `{ error }`.
 */
function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const stack = error.stack ?? "";
  const messageAt = stack.indexOf(error.message);
  const frames =
    messageAt === -1
      ? []
      : stack
          .slice(messageAt + error.message.length)
          .split("\n")
          .slice(1, 7);
  return {
    name: error.name,
    code: "code" in error && typeof error.code === "string" ? error.code : undefined,
    frames: frames.map((frame) => frame.trim()),
    cause: error.cause instanceof Error ? withoutMessage(error.cause) : undefined,
  };
}
