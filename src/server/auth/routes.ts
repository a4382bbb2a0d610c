import type { Api } from "../http/api.ts";
import { signal } from "../live/streams.ts";
import type { Services } from "../services.ts";
import { passCookies } from "./auth.ts";
import { hosting } from "./operator.ts";
import { signIn } from "./sign-in.ts";
import { signUp } from "./sign-up.ts";

export function authRoutes(api: Api, services: Services): void {
  const { auth, db, settings } = services;

  api.on("GET /api/app/server", async () => {
    const facts = await hosting(services);
    return {
      needsSetup: facts.hostName === null,
      openSignUp: settings.openSignUp,
      demo: settings.demo,
      hosting: facts,
    };
  });

  api.on("POST /api/auth/sign-up/email", async ({ http, body }) => {
    const { recoveryCode } = await signUp(services, body);
    return { user: await signIn(services, http, body), recoveryCode };
  });

  api.on("POST /api/auth/sign-in/email", async ({ http, body }) => ({ user: await signIn(services, http, body) }));

  api.on("POST /api/auth/sign-out", async ({ http }) => {
    const request = { headers: http.req.raw.headers };
    const ending = await auth.api.getSession(request);
    const { headers } = await auth.api.signOut({ ...request, returnHeaders: true });
    passCookies(headers, http);
    if (ending) await signal(db, ending.user.id, { name: "hang-up" });
    return {};
  });
}
