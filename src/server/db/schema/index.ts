export * from "./accounts.ts";
export * from "./coachings.ts";
export * from "./engines.ts";
export * from "./messages.ts";
export * from "./pairs.ts";
export * from "./push.ts";
export * from "./sessions.ts";
