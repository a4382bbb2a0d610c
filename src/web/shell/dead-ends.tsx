import { Link } from "@tanstack/react-router";
import { Compass, RefreshCw } from "lucide-react";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";

export function NotFound() {
  return (
    <Page title="Not found" back="/">
      <Empty icon={Compass} title="There’s nothing at this address">
        <p>If someone sent you a link, check that all of it was copied.</p>
        <Link to="/" className="button primary">
          Go to Halfway
        </Link>
      </Empty>
    </Page>
  );
}

export function Crashed() {
  return (
    <Page title="Halfway">
      <Empty icon={RefreshCw} title="This screen didn’t load">
        <p>Your messages and drafts are safe.</p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </Empty>
    </Page>
  );
}
