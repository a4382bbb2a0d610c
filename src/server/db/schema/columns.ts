import { customType } from "drizzle-orm/pg-core";
import type { Instant } from "../../../domain/instant.ts";

export const instant = customType<{ data: Instant; driverData: string }>({
  dataType: () => "timestamp (3) with time zone",
  fromDriver: (value) => new Date(value).toISOString(),
});
