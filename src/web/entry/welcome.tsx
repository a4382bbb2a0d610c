import "./entry.css";
import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";

/** The frame around the screens that come before an account. */
export function Welcome({ title, lead, children }: { title: ReactNode; lead?: ReactNode; children?: ReactNode }) {
  return (
    <Page title="Halfway">
      <div className="welcome stack loose">
        <div className="stack tight">
          <h2>{title}</h2>
          {lead && <p className="soft">{lead}</p>}
        </div>
        {children}
      </div>
    </Page>
  );
}
