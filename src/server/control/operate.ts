import { once } from "node:events";
import { existsSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Refusal } from "../../domain/refusal.ts";
import { Problem } from "../../protocol/fields.ts";
import { connect } from "../db/database.ts";
import { createLog } from "../log.ts";
import { SettingError, type Settings } from "../settings.ts";
import { type InputOf, type Operation, perform, type ResultOf } from "./operations.ts";
import { socketIn } from "./socket.ts";

/** Through the running embedded server if there is one, and otherwise on the database itself. */
export async function operate<Name extends Operation>(
  settings: Settings,
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name>> {
  if (!settings.databaseUrl) {
    if (!existsSync(join(settings.dataDir, "database"))) {
      throw new SettingError(`There is no Halfway data in ${settings.dataDir}. Name its folder with --data.`);
    }
    const response = await askServer(settings.dataDir, name, input);
    if (response?.statusCode === 200) return (await json(response)) as ResultOf<Name>;
    if (response) throw new Refusal("wrong-state", Problem.parse(await json(response)).detail);
  }
  const database = await connect(settings, createLog("silent"));
  return perform(database.db, name, input).finally(database.close);
}

async function askServer(dataDir: string, name: string, input: unknown): Promise<IncomingMessage | undefined> {
  const socketPath = socketIn(dataDir);
  if (!socketPath) return undefined;
  const asked = request({ socketPath, method: "POST", path: `/${name}`, agent: false }).end(JSON.stringify(input));
  const [response] = await once(asked, "response").catch(() => []);
  return response;
}
