import { createRootRoute, createRoute, createRouter, lazyRouteComponent as lazy } from "@tanstack/react-router";
import { Crashed, NotFound } from "./shell/dead-ends.tsx";
import { SignedIn } from "./shell/signed-in.tsx";
import { Loading } from "./ui/states.tsx";

const root = createRootRoute();
const signedIn = createRoute({ getParentRoute: () => root, id: "signed-in", component: SignedIn });

const forAnyone = { getParentRoute: () => root };
const forMembers = { getParentRoute: () => signedIn };

const routeTree = root.addChildren([
  signedIn.addChildren([
    createRoute({ ...forMembers, path: "/", component: lazy(() => import("./ui/states.tsx"), "Loading") }),
  ]),
]);

export const router = createRouter({
  routeTree,
  defaultPreload: "intent",
  defaultPendingComponent: Loading,
  defaultNotFoundComponent: NotFound,
  defaultErrorComponent: Crashed,
  // Screens keep drafts and scroll positions in state, which must not follow a person from one pair to the next.
  defaultRemountDeps: ({ params }) => params,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
