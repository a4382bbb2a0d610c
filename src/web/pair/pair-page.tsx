import "./pair.css";
import { Link } from "@tanstack/react-router";
import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Pair } from "../../protocol/pairs.ts";
import { useSessions } from "../api/pairs.ts";
import { IconButton } from "../ui/button.tsx";
import { Page, type PageProps } from "../ui/page.tsx";
import { PairOptions } from "./pair-options.tsx";

interface Props extends Omit<PageProps, "title" | "back" | "below"> {
  pair: Pair;
  /** Last in the header: the quick exit must be in the same corner on every screen. */
  corner?: ReactNode;
}

/** The frame around a pair's Messages and Sessions tabs. */
export function PairPage({ pair, actions, corner, ...page }: Props) {
  const [showsOptions, setShowsOptions] = useState(false);
  const myTurn = useSessions(pair.id).data?.sessions.some((session) => session.myTurn);
  const path: string = `/pairs/${pair.id}`;
  const sessionsPath: string = `${path}/sessions`;

  return (
    <>
      <Page
        {...page}
        title={pair.partner?.name ?? "New conversation"}
        back="/"
        actions={
          <>
            {actions}
            <IconButton icon={Ellipsis} label="Options" onPress={() => setShowsOptions(true)} />
            {corner}
          </>
        }
        below={
          <nav className="tabs" aria-label="Conversation">
            <Link to={path} activeOptions={{ exact: true, includeSearch: false }}>
              Messages
              {pair.unread > 0 && (
                <span className="badge">
                  {pair.unread} <span className="unseen">unread</span>
                </span>
              )}
            </Link>
            <Link to={sessionsPath}>Sessions {myTurn && <span className="badge">Your turn</span>}</Link>
          </nav>
        }
      />
      {showsOptions && <PairOptions pair={pair} onClose={() => setShowsOptions(false)} />}
    </>
  );
}
