import { html } from "hono/html";

export interface Phone {
  name: string;
  url: string;
}

const HALVES = {
  messages: {
    title: "1. A coached message",
    guide: "As Alex, tap a sample draft and send it. Only Alex sees the coach; Sam gets whatever Alex chooses.",
  },
  session: {
    title: "2. A guided session",
    guide:
      "Both have told their side in private. Share Alex's guess, which misses the point, then see what Sam is asked.",
  },
};

export type Half = keyof typeof HALVES;

export function demoPage(half: Half, phones: Phone[]) {
  const links = Object.entries(HALVES).map(
    ([name, { title }]) =>
      html`<a href="/?half=${name}" aria-current="${name === half ? "page" : "false"}">${title}</a>`,
  );
  const frames = phones.map(
    ({ name, url }) =>
      html`<section><h2>${name}'s phone</h2><iframe title="${name}'s phone" src="${url}"></iframe></section>`,
  );
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Halfway demo</title>
<link rel="icon" href="data:,">
<style>
  :root { color-scheme: light dark; --ink: light-dark(#2b2723, #eee8df); --page: light-dark(#efe9df, #161513); }
  body { margin: 0; padding: 1rem; font: 1rem/1.4 system-ui, sans-serif; color: var(--ink); background: var(--page); text-align: center; }
  nav, main { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 0.5rem 2rem; }
  nav { gap: 0.5rem; }
  h1 { margin: 0 1rem 0 0; font-size: 1.2rem; }
  h2 { margin: 0 0 0.4rem; font-size: 0.95rem; }
  p { margin: 0.6rem 0; }
  a { padding: 0.5rem 1rem; border: 1px solid; border-radius: 2rem; color: inherit; text-decoration: none; }
  a[aria-current="page"] { color: var(--page); background: var(--ink); }
  iframe { width: min(390px, 88vw); height: clamp(560px, 100vh - 10.5rem, 844px); border: 6px solid #3b3631; border-radius: 1.5rem; }
</style>
<header><nav><h1>Halfway demo</h1>${links}</nav><p>${HALVES[half].guide}</p></header>
<main>${frames}</main>
</html>`;
}
