/** Waits for Ctrl-C or SIGTERM, winds down, and exits. Later signals are ignored: npm forwards a second of each. */
export async function untilStopped(windDown: () => Promise<void>): Promise<never> {
  await new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stop);
  });
  await windDown();
  process.exit(0);
}
