import { useState } from "react";
import { api, newClientId } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { useMove, useSession } from "../current.ts";
import { useTyped } from "../typed.ts";

export type Place = "chat" | "inner-thoughts";

export function useMessages(place: Place) {
  const { params } = useSession();
  return useApi(`GET /api/v1/sessions/{id}/${place}`, { params });
}

/** A private chat. Words leave the device's copy of the box only once the server has them. */
export function useChat(place: Place, beforeSending?: () => Promise<void>) {
  const { params } = useSession();
  const query = useMessages(place);
  const count = query.data?.messages.length ?? 0;
  const [typed = "", setTyped, newest] = useTyped<string>(place);
  const [lastTry, setLastTry] = useTyped<{ text: string; clientId: string }>(`${place}:last-try`);
  const [sending, setSending] = useState<{ text: string; after: number }>();

  const send = useMove(async (text: string) => {
    const body = lastTry?.text === text ? lastTry : { text, clientId: newClientId() };
    setLastTry(body);
    setSending({ text, after: count });
    try {
      await beforeSending?.();
      await api(`POST /api/v1/sessions/{id}/${place}`, { params, body });
      await query.refetch();
      if (newest()?.startsWith(text)) setTyped(newest()?.slice(text.length));
      setLastTry(undefined);
    } finally {
      setSending(undefined);
    }
  }, typed);

  const onItsWay = sending && typed.startsWith(sending.text) ? sending.text : "";
  return {
    query,
    send: send.mutate,
    error: send.error,
    isSending: sending !== undefined,
    outgoing: sending?.after === count ? sending.text : undefined,
    text: typed.slice(onItsWay.length),
    setText: (text: string) => setTyped(onItsWay + text),
  };
}
export type ChatState = ReturnType<typeof useChat>;
