const BAR = 30;

/** The coach with its encoder loaded. It is imported late, so that `--help` and bad input answer at once. */
export async function loadCoach() {
  const { startEncoder } = await import("../coach/builtin/encoder/index.ts");
  const progress = downloadProgress();
  const [{ state, reason }, answers, { localEngines }] = await Promise.all([
    startEncoder({ onProgress: progress.show }).finally(progress.end),
    import("../coach/answers.ts"),
    import("../coach/local-engines.ts"),
  ]);
  if (state === "unavailable") console.error(`Going on without the encoder, so less accurately. ${reason}`);
  const engines = await localEngines();
  await answers.warmUp(engines);
  return { ...answers, engines };
}

/** A bar on a terminal, and a line for each quarter in a log. */
function downloadProgress() {
  const { stderr } = process;
  let quarter = -1;
  return {
    show(fraction: number) {
      if (quarter < 0) stderr.write("Downloading the encoder. This happens once.\n");
      const percent = `${Math.floor(fraction * 100)}%`;
      if (stderr.isTTY) stderr.write(`\r${"█".repeat(Math.round(fraction * BAR)).padEnd(BAR, "░")} ${percent}`);
      else if (Math.floor(fraction * 4) > quarter) stderr.write(`${percent}\n`);
      quarter = Math.floor(fraction * 4);
    },
    end() {
      if (quarter >= 0 && stderr.isTTY) stderr.write("\n");
    },
  };
}
