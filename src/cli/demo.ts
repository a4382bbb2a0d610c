import { Command } from "commander";
import { portOption } from "./options.ts";
import { untilStopped } from "./until-stopped.ts";

export const demoCommand = new Command("demo")
  .description("Try Halfway on throwaway data, with both people side by side")
  // Not the port of `serve`, where a browser may have the real app installed.
  .addOption(portOption(3001))
  .option("--no-open", "print the address without opening a browser")
  .action(async ({ port, open }: { port: number; open: boolean }) => {
    const { startDemo, openInBrowser } = await import("./demo/start.ts");
    console.log("Setting up the demo…");
    const { url, stop } = await startDemo(port);
    console.log(`The demo is at ${url}\nIts data is thrown away when you press Ctrl-C.`);
    if (open) openInBrowser(url);
    await untilStopped(stop);
  });
