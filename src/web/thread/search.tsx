import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Pair } from "../../protocol/pairs.ts";
import { api } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { Button } from "../ui/button.tsx";
import { isBlank } from "../ui/composer.tsx";
import { TextField } from "../ui/fields.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Problem } from "../ui/states.tsx";
import { dateAndTimeOf } from "../ui/time.ts";
import { previewOf } from "./shield.tsx";

const PAGE = 30;
const TYPING_PAUSE_MS = 250;

interface Props {
  pair: Pair;
  onChoose: (number: number) => void;
  onClose: () => void;
}

export function Search({ pair, onChoose, onClose }: Props) {
  const me = useMe();
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const search = useInfiniteQuery({
    queryKey: ["search", pair.id, q],
    queryFn: ({ pageParam: before }) =>
      api("GET /api/app/pairs/{id}/search", { params: { id: pair.id }, query: { q, before, limit: PAGE } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ messages }) => messages[PAGE - 1]?.number,
    enabled: !isBlank(q),
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
  });
  const results = isBlank(q) ? undefined : search.data?.pages.flatMap(({ messages }) => messages);

  return (
    <Sheet title="Search" onClose={onClose}>
      <div className="search stack">
        <TextField
          label="Words to find"
          hideLabel
          placeholder="Words to find"
          type="search"
          maxLength={200}
          autoFocus
          value={typed}
          onChange={setTyped}
        />
        <Problem error={search.error} />
        <p className="label" role="status">
          {results &&
            (results.length === 0
              ? "No message has all of those words"
              : `${results.length}${search.hasNextPage ? "+" : ""} found`)}
        </p>
        {!!results?.length && (
          <div className="card rows">
            {results.map((message) => (
              <button key={message.number} type="button" className="link-row" onClick={() => onChoose(message.number)}>
                <span className="grow">
                  <span className="small soft">
                    <bdi>{message.senderId === me.id ? "You" : pair.partner?.name}</bdi> ·{" "}
                    {dateAndTimeOf(message.sentAt)}
                  </span>
                  <span className="words" dir="auto">
                    {excerpt(previewOf(message, me), q)}
                  </span>
                </span>
              </button>
            ))}
          </div>
        )}
        {results && search.hasNextPage && (
          <Button isPending={search.isFetchingNextPage} onPress={() => search.fetchNextPage()}>
            Show older results
          </Button>
        )}
      </div>
    </Sheet>
  );
}

/** The part of a long message around the first word searched for. */
function excerpt(text: string, q: string): string {
  const found = text.toLowerCase().indexOf(q.toLowerCase().split(" ")[0] ?? "");
  const start = found > 80 ? text.indexOf(" ", found - 40) + 1 : 0;
  const from = start > found ? 0 : start;
  return `${from > 0 ? "…" : ""}${text.slice(from, from + 140)}${text.length > from + 140 ? "…" : ""}`;
}
