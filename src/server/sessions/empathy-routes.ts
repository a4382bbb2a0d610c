import type { View } from "../../domain/session/view.ts";
import { submitMove } from "../coachings/submit.ts";
import type { Api } from "../http/api.ts";
import type { Member } from "../pairs/membership.ts";
import type { Services } from "../services.ts";
import { act } from "./execute.ts";
import { refineOffer } from "./refine-offer.ts";

export function empathyRoutes(api: Api, services: Services): void {
  api.on("GET /api/v1/sessions/{id}/empathy/status", async ({ member, params }) => {
    return (await act(services, member, params.id, { type: "fetch-shared" })).empathy;
  });

  api.on("POST /api/app/sessions/{id}/draft", ({ member, params, body }) =>
    act(services, member, params.id, { type: "save-draft", ...body }),
  );

  api.on("POST /api/v1/sessions/{id}/empathy/share", ({ member, params, body }) =>
    submitMove(services, member, params.id, { type: "share-statement" }, body.content),
  );

  api.on("POST /api/v1/sessions/{id}/empathy/resubmit", ({ member, params, body: { newContent, revision } }) =>
    submitMove(services, member, params.id, { type: "resubmit-statement", revision }, newContent),
  );

  api.on("POST /api/app/sessions/{id}/seen-statement", ({ member, params, body }) =>
    act(services, member, params.id, { type: "see-statement", ...body }),
  );

  api.on("POST /api/v1/sessions/{id}/empathy/validate", async ({ member, params, body }) => {
    const move = { type: "rate", revision: body.revision, rating: body.rating } as const;
    if (body.feedback?.trim()) return submitMove(services, member, params.id, move, body.feedback);
    await act(services, member, params.id, move);
    return { action: "SEND" as const, id: params.id };
  });

  api.on("POST /api/v1/sessions/{id}/empathy/differ", async ({ member, params, body }) => {
    return (await act(services, member, params.id, { type: "differ", ...body })).empathy;
  });

  api.on("GET /api/v1/sessions/{id}/reconciler/share-offer", async ({ member, params }) =>
    offerIn(await act(services, member, params.id, { type: "fetch-offer" }), member),
  );

  api.on("POST /api/app/sessions/{id}/offer-draft", ({ member, params, body }) =>
    act(services, member, params.id, { type: "refine-offer", ...body }),
  );

  api.on("POST /api/v1/sessions/{id}/reconciler/share-offer/respond", async ({ member, params: { id }, body }) => {
    const { offerId } = body;
    if (body.action === "refine") return offerIn(await refineOffer(services, member, id, body), member);
    if (body.action === "decline")
      return offerIn(await act(services, member, id, { type: "decline-offer", offerId }), member);
    return submitMove(services, member, id, { type: "accept-offer", offerId }, body.content);
  });
}

function offerIn({ offer }: View, { person }: Member) {
  return { offer: offer && { ...offer, userId: person.id } };
}
