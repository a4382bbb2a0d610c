import { eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { serverKeys } from "./schema/index.ts";

/** Made by whichever process asks first, and the same for all of them afterwards. */
export async function serverKey(db: Db, name: string, make: () => string): Promise<string> {
  const [kept] = await db.select().from(serverKeys).where(eq(serverKeys.name, name));
  if (kept) return kept.value;
  await db.insert(serverKeys).values({ name, value: make() }).onConflictDoNothing();
  return serverKey(db, name, make);
}
