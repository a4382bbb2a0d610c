import { InvalidArgumentError, Option } from "commander";

export const dataOption = () => new Option("--data <dir>", "the data folder").default("data");

export const portOption = (usual: number) =>
  new Option("--port <n>", "the port to listen on").default(usual).argParser((text) => {
    if (!/^\d+$/.test(text) || Number(text) > 65_535)
      throw new InvalidArgumentError("It must be a number up to 65535.");
    return Number(text);
  });
