import type { Engine } from "../engine.ts";
import { helpDraft } from "./chats/drafting.ts";
import { reflect } from "./chats/inner-thoughts.ts";
import { listen } from "./chats/listener.ts";
import { refineShare } from "./chats/refine-share.ts";
import { reconcile } from "./reconciler/index.ts";
import { rewrite } from "./rewrites/index.ts";

export const builtinEngine: Engine = { name: "builtin", rewrite, listen, helpDraft, reflect, reconcile, refineShare };
