import type { HelpLine } from "../../../protocol/help-lines.ts";
import type { Chat } from "../../../protocol/sessions.ts";

export const HELP_FOR: Record<NonNullable<Chat["messages"][number]["help"]>, HelpLine["for"][]> = {
  abuse: ["abuse"],
  "self-harm": ["crisis"],
  violence: ["behaviour", "crisis"],
};
